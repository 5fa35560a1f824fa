# Model-written, for scoring the chat.
format: 1
title: Myeloma in general practice
purpose: estimates the chance that a patient seen in general practice has myeloma
hypothesis: [Myeloma]
terms:
  subject: [patient, patients]
  conclusion: [diagnosis, diagnoses]
  test: [test, tests]
  remedy: [treatment, treatments]
topics:
  treatment: [chemotherapy, steroids, painkillers, dose]
  prognosis: [survival, life expectancy, staging]
variables:
  AgeBand:
    label: age
    phrase: the age
    synonyms: [aged, years old]
    unit: years
    normal: []
    states:
      under50: {label: under 50, phrase: an age under 50, band: [18, 50]}
      50to69: {label: 50 to 69, phrase: an age of 50 to 69, band: [50, 70]}
      70plus: {label: 70 or over, phrase: an age of 70 or over, band: [70, 115]}
  Sex:
    label: sex
    synonyms: [gender]
    normal: []
    states:
      M: {label: male, phrase: male sex, clause: the patient is male, cues: [man, male, gentleman]}
      F: {label: female, phrase: female sex, clause: the patient is female, cues: [woman, female, lady]}
  FHxMyeloma:
    label: family history of myeloma
    description: Myeloma in a parent, sibling or child.
    synonyms: [family history, FHx, FH]
    normal: "no"
    states:
      "yes": {phrase: a family history of myeloma, clause: a close relative had myeloma}
      "no": {phrase: no family history of myeloma, clause: no close relative had myeloma}
  KnownMGUS:
    label: known MGUS
    synonyms: [MGUS, monoclonal gammopathy]
    normal: "no"
    states:
      "yes": {phrase: known MGUS, clause: the patient has known MGUS}
      "no": {phrase: no known MGUS, clause: the patient has no known MGUS}
  Myeloma:
    label: myeloma
    synonyms: [multiple myeloma, MM]
    known: later
    later: after a bone marrow biopsy
    normal: absent
    states:
      present: {phrase: myeloma, clause: the patient has myeloma}
      absent: {phrase: no myeloma, clause: the patient does not have myeloma}
  BonePain:
    label: bone pain
    synonyms: [bony pain, skeletal pain]
    normal: none
    order: []
    states:
      none: {phrase: no bone pain, clause: there is no bone pain, cues: [pain free]}
      back: {phrase: back pain, clause: there is back pain, synonyms: [spine, lumbar, thoracic], cues: [back pain, backache, spinal pain]}
      rib: {phrase: rib pain, clause: there is rib pain, synonyms: [ribs, chest wall], cues: [rib pain, sore ribs]}
  WtLoss:
    label: weight loss
    description: Unintended weight loss in the last six months.
    synonyms: [wt loss]
    normal: "no"
    states:
      "yes": {phrase: weight loss, clause: the patient has lost weight, cues: [losing weight, lost weight]}
      "no": {phrase: no weight loss, clause: the weight is stable, cues: [weight stable, weight steady]}
  RecurrInfx:
    label: recurrent infections
    description: Three or more infections in the last year.
    synonyms: [repeated infections, frequent infections]
    normal: "no"
    states:
      "yes": {phrase: recurrent infections, clause: the patient keeps getting infections}
      "no": {phrase: no recurrent infections, clause: there are no recurrent infections}
  FragilityFx:
    label: fragility fracture
    description: A recent fracture after little or no trauma.
    synonyms: [fracture, pathological fracture, low-trauma fracture]
    normal: "no"
    states:
      "yes": {phrase: a fragility fracture, clause: there is a fragility fracture, cues: [vertebral collapse, wedge fracture]}
      "no": {phrase: no fragility fracture, clause: there is no fragility fracture}
  Hb:
    label: haemoglobin
    synonyms: [Hb, hemoglobin, Hgb]
    unit: g/L
    other_units: {g/dL: {factor: 0.1, range: [3, 22]}}
    normal: ge120
    cost: 2
    states:
      lt100: {label: under 100, phrase: marked anaemia, band: [30, 100]}
      100to119: {label: 100 to 119, phrase: mild anaemia, band: [100, 120], cues: [mildly anaemic]}
      ge120: {label: 120 or over, phrase: a normal haemoglobin, band: [120, 220], synonyms: [normal], cues: [not anaemic]}
    groups:
      anaemic: {states: [lt100, 100to119], phrase: anaemia, synonyms: [low], cues: [anaemic, anaemia]}
  Fatigue:
    label: fatigue
    synonyms: [tiredness, lethargy]
    normal: "no"
    states:
      "yes": {phrase: fatigue, clause: the patient is fatigued, cues: [tired, exhausted, TATT]}
      "no": {phrase: no fatigue, clause: the patient is not fatigued}
  ESR:
    label: ESR
    synonyms: [sed rate, erythrocyte sedimentation rate]
    unit: mm/h
    normal: lt20
    cost: 2
    states:
      lt20: {label: under 20, phrase: a normal ESR, band: [0, 20], synonyms: [normal]}
      20to59: {label: 20 to 59, phrase: a moderately raised ESR, band: [20, 60]}
      ge60: {label: 60 or over, phrase: a very high ESR, band: [60, 200], synonyms: [very high]}
  AdjCa:
    label: adjusted calcium
    synonyms: [calcium, corrected calcium, Ca]
    unit: mmol/L
    normal: normal
    cost: 2
    states:
      normal: {phrase: a normal calcium, band: [1.5, 2.6]}
      raised: {phrase: a raised calcium, band: [2.6, 5], synonyms: [high, elevated], cues: [hypercalcaemia]}
  eGFR:
    label: eGFR
    synonyms: [GFR, kidney function, renal function]
    unit: mL/min
    normal: ge60
    cost: 2
    states:
      lt30: {label: under 30, phrase: severe renal impairment, band: [0, 30]}
      30to59: {label: 30 to 59, phrase: moderate renal impairment, band: [30, 60]}
      ge60: {label: 60 or over, phrase: normal kidney function, band: [60, 160], synonyms: [normal]}
  SPEP:
    label: protein electrophoresis
    synonyms: [electrophoresis, SPEP, serum electrophoresis]
    normal: no_band
    cost: 5
    states:
      paraprotein: {phrase: a paraprotein, clause: electrophoresis shows a paraprotein, synonyms: [positive, abnormal], cues: [paraprotein, M band, monoclonal band]}
      no_band: {label: no band, phrase: a normal electrophoresis, clause: electrophoresis shows no band, synonyms: [normal, negative], cues: [no paraprotein]}
  sFLC_ratio:
    label: free light chain ratio
    synonyms: [light chains, free light chains, sFLC, kappa lambda ratio]
    normal: normal
    cost: 8
    states:
      normal: {phrase: a normal light chain ratio}
      abnormal: {phrase: an abnormal light chain ratio, synonyms: [raised, skewed]}
