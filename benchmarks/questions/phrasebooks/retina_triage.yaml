# Model-written, for scoring the chat.
format: 1
title: Flashes and floaters triage
purpose: estimates the risk of a retinal tear or detachment in a patient seen in community practice
hypothesis: [RetinalBreak]
terms:
  subject: [patient, patients]
  test: [test, tests]
topics:
  treatment: [laser, vitrectomy, cryotherapy, buckle]
  other eye disease: [glaucoma, macular degeneration, dry eye, migraine]
variables:
  AgeBand:
    label: age
    unit: years
    normal: []
    states:
      Under40: {label: under 40, band: [0, 40]}
      40to59: {label: 40 to 59, band: [40, 60]}
      60Plus: {label: 60 or over, band: [60, 115], cues: [elderly]}
  Myopia:
    label: myopia
    synonyms: [refraction, Rx, prescription, spherical equivalent, short sight]
    unit: D
    normal: None
    order: [None, Moderate, High]
    states:
      None: {label: none, phrase: no myopia, band: [-0.49, 15], cues: [emmetropic, hyperopic, long-sighted]}
      Moderate: {label: low to moderate, phrase: low to moderate myopia, band: [-5.99, -0.49], synonyms: [low, mild]}
      High: {label: high, phrase: high myopia, band: [-30, -5.99], cues: [high myope]}
  Pseudophakia:
    label: previous cataract surgery
    synonyms: [cataract surgery, cataract operation, IOL, lens implant]
    normal: "No"
    states:
      "No": {phrase: no cataract surgery, cues: [phakic]}
      "Yes": {phrase: previous cataract surgery, cues: [pseudophakic]}
  RecentTrauma:
    label: recent eye trauma
    description: A blow to the eye or orbit in the last three months.
    synonyms: [trauma, eye injury, blow to the eye]
    normal: "No"
  Lattice:
    label: lattice degeneration
    synonyms: [lattice]
    normal: Absent
    cost: 3
  PVD:
    label: posterior vitreous detachment
    synonyms: [PVD]
    normal: Absent
    cost: 2
    states:
      Present: {cues: [Weiss ring]}
      Absent: {cues: [vitreous attached]}
  RetinalBreak:
    label: retinal break
    phrase: the state of the retina
    known: later
    later: after an indented examination at the eye clinic
    normal: None
    states:
      None: {label: none, phrase: an intact retina, clause: the retina is intact}
      Tear: {label: tear, phrase: a retinal tear, clause: the retina is torn, synonyms: [horseshoe tear, U-tear]}
      Detachment: {label: detachment, phrase: a retinal detachment, clause: the retina is detached, synonyms: [RD, RRD, detached retina]}
  Photopsia:
    label: flashes
    synonyms: [photopsia, flashing lights, light flashes]
    normal: "No"
  Floaters:
    label: new floaters
    synonyms: [floaters, spots, specks]
    normal: None
    order: [None, Few, Shower]
    states:
      None: {label: none, phrase: no new floaters}
      Few: {label: a few, phrase: a few new floaters, synonyms: [one or two, single, a couple]}
      Shower: {label: a shower, phrase: a shower of floaters, synonyms: [many, lots, dozens]}
  FieldLoss:
    label: visual field loss
    synonyms: [field defect, curtain, shadow]
    normal: "No"
    states:
      "No": {phrase: full fields, cues: [fields full]}
      "Yes": {phrase: a field defect}
  ShaferSign:
    label: Shafer's sign
    synonyms: [Shafer, tobacco dust, vitreous pigment]
    normal: Negative
    states:
      Negative: {synonyms: [neg, absent]}
      Positive: {synonyms: [pos, present, seen]}
  VitHaem:
    label: vitreous haemorrhage
    synonyms: [vit haem, VH, vitreous bleed]
    normal: Absent
    cost: 2
  IOP:
    label: intraocular pressure
    synonyms: [IOP, eye pressure, pressure, tonometry]
    unit: mmHg
    normal: Normal
    states:
      Low: {band: [0, 10], cues: [hypotony]}
      Normal: {band: [10, 22]}
      Raised: {band: [22, 80], synonyms: [high, elevated]}
  VisualAcuity:
    label: visual acuity
    description: Best corrected, in the affected eye. Reduced is 6/12 or worse.
    synonyms: [VA, acuity, vision, BCVA]
    normal: Normal
    states:
      Normal: {synonyms: [6/5, 6/6, 6/9, good]}
      Reduced: {synonyms: [6/12, 6/18, 6/24, 6/36, 6/60, down, poor, counting fingers]}
  RAPD:
    label: relative afferent pupillary defect
    synonyms: [RAPD, afferent defect, swinging light test]
    normal: Absent
    states:
      Absent: {synonyms: [negative], cues: [pupils normal]}
      Present: {synonyms: [positive], cues: [Marcus Gunn pupil]}
