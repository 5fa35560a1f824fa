# Model-written, for scoring the chat.
format: 1
title: Embankment dam surveillance
purpose: judges whether an earth dam is eroding internally
hypothesis: [IntErosion]
terms:
  subject: [dam, dams]
  test: [inspection, inspections]
  remedy: [remedial work, remedial works]
topics:
  repairs: [grouting, sheet piles, berm]
  flooding: [evacuation, inundation, spillway capacity]
variables:
  DamAge:
    label: dam age
    phrase: the age of the dam
    synonyms: [age]
    unit: years
    states:
      lt_30: {label: under 30 years, band: [0, 30]}
      30_to_80: {label: 30 to 80 years, band: [30, 80]}
      gt_80: {label: over 80 years, band: [80, 400], cues: [Victorian]}
  Filter:
    label: filter
    phrase: the downstream filter
    synonyms: [filter zone, chimney filter, granular filter]
    normal: full
    states:
      none: {phrase: no filter, clause: the dam has no filter, cues: [unfiltered]}
      partial: {phrase: a partial filter, clause: the filter is partial, synonyms: [incomplete, part height]}
      full: {phrase: a full filter, clause: the filter is full height, synonyms: [complete, full height]}
  ResLevel:
    label: reservoir level
    phrase: the reservoir level
    synonyms: [water level, pool, reservoir, res level]
    normal: normal
    states:
      low: {phrase: a low reservoir, clause: the reservoir is low, cues: [drawn down]}
      normal: {phrase: a normal reservoir level, clause: the reservoir is at its normal level, synonyms: [usual]}
      above_TWL: {label: above top water level, phrase: a reservoir above top water level, clause: the reservoir is above top water level, synonyms: [high, above TWL], cues: [spilling, surcharged]}
  Rain_72h:
    label: rainfall
    phrase: rainfall in the last 72 hours
    synonyms: [rain, precipitation, rain gauge]
    unit: mm
    normal: lt_10
    states:
      lt_10: {label: under 10 mm, band: [0, 10], cues: [dry weather, no rain]}
      10_to_40: {label: 10 to 40 mm, band: [10, 40]}
      gt_40: {label: over 40 mm, band: [40, 600], synonyms: [heavy]}
  Burrows:
    label: animal burrows
    phrase: burrowing in the embankment
    synonyms: [burrows, badger sett, rabbit holes, animal activity]
    normal: "N"
    states:
      "Y": {label: "yes", phrase: animal burrows, clause: there are burrows}
      "N": {label: "no", phrase: no burrows, clause: there are no burrows}
  IntErosion:
    label: internal erosion
    phrase: internal erosion
    synonyms: [piping, erosion]
    known: never
    normal: none
    states:
      none: {phrase: no internal erosion, clause: there is no internal erosion}
      initiated: {phrase: early erosion, clause: erosion has begun, synonyms: [early, started, incipient]}
      progressing: {phrase: progressing erosion, clause: erosion is progressing, synonyms: [active, advanced]}
    groups:
      eroding: {states: [initiated, progressing], phrase: erosion at any stage}
  ToeDrain:
    label: toe drain
    phrase: the toe drain
    synonyms: [drain, drainage]
    cost: 3
    normal: clear
    states:
      clear: {phrase: a clear toe drain, clause: the toe drain is clear, synonyms: [free, running, working]}
      blocked: {phrase: a blocked toe drain, clause: the toe drain is blocked, synonyms: [clogged, choked, silted up]}
  Q_seep:
    label: seepage flow
    phrase: the seepage flow
    synonyms: [seepage, leakage, V-notch, weir flow]
    unit: L/s
    normal: lt_2
    states:
      lt_2: {label: under 2 L/s, band: [0, 2]}
      2_to_5: {label: 2 to 5 L/s, band: [2, 5]}
      gt_5: {label: over 5 L/s, band: [5, 500]}
  Turbidity:
    label: seepage turbidity
    phrase: the clarity of the seepage
    synonyms: [turbidity, clarity, seepage water]
    normal: clear
    states:
      clear: {phrase: clear seepage, clause: the seepage is clear, synonyms: [clean]}
      cloudy: {phrase: cloudy seepage, clause: the seepage is cloudy, synonyms: [milky, hazy]}
      muddy: {phrase: muddy seepage, clause: the seepage is muddy, synonyms: [brown, dirty]}
  PZ_trend:
    label: piezometer trend
    phrase: the piezometer trend
    synonyms: [piezometers, piezos, pore pressure, standpipes]
    cost: 2
    normal: steady
    states:
      falling: {phrase: falling piezometers, clause: the piezometers are falling, synonyms: [dropping, down]}
      steady: {phrase: steady piezometers, clause: the piezometers are steady, synonyms: [stable, flat, unchanged]}
      rising: {phrase: rising piezometers, clause: the piezometers are rising, synonyms: [climbing, up, increasing]}
  SandBoils:
    label: sand boils
    phrase: sand boils at the toe
    synonyms: [boils, sand volcanoes]
    normal: "N"
    states:
      "Y": {label: "yes", phrase: sand boils, clause: there are sand boils}
      "N": {label: "no", phrase: no sand boils, clause: there are no sand boils}
  CrestSettle:
    label: crest settlement
    phrase: crest settlement since the last survey
    synonyms: [settlement, crest survey, crest levels, subsidence]
    unit: mm
    cost: 5
    normal: lt_10
    states:
      lt_10: {label: under 10 mm, band: [0, 10]}
      10_to_30: {label: 10 to 30 mm, band: [10, 30]}
      gt_30: {label: over 30 mm, band: [30, 2000]}
  Sinkhole:
    label: sinkhole
    phrase: sinkholes in the embankment
    synonyms: [sink hole, swallow hole, depression]
    normal: "N"
    states:
      "Y": {label: "yes", phrase: a sinkhole, clause: there is a sinkhole}
      "N": {label: "no", phrase: no sinkhole, clause: there is no sinkhole}
  WetPatch_DS:
    label: wet patch
    phrase: wet patches on the downstream face
    synonyms: [damp patch, wet spot, boggy ground]
    normal: "N"
    states:
      "Y": {label: "yes", phrase: a wet patch, clause: the downstream face has a wet patch}
      "N": {label: "no", phrase: no wet patch, clause: the downstream face is dry, cues: [dry face]}
