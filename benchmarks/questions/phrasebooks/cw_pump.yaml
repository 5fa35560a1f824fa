# Model-written, for scoring the chat.
format: 1
title: Cooling water pump
purpose: tells bearing damage, misalignment and cavitation apart on a centrifugal pump
hypothesis: [BRG_FAULT, MISALIGN, CAVITATION]
terms:
  subject: [pump, pumps]
  problem: [fault, faults]
  remedy: [repair, repairs]
topics:
  spares: [part number, stock, lead time]
  remaining life: [time to failure]
variables:
  BRG_FAULT:
    label: bearing damage
    synonyms: [bearing fault, bearing failure, bad bearing]
    normal: "N"
    known: later
    later: after a strip-down
    states:
      "Y": {label: "yes", phrase: bearing damage, clause: a bearing is damaged}
      "N": {label: "no", phrase: sound bearings, clause: the bearings are sound}
  MISALIGN:
    label: misalignment
    synonyms: [shaft misalignment]
    normal: "N"
    states:
      "Y": {label: "yes", phrase: misalignment, clause: the shafts are misaligned, cues: [misaligned, out of line]}
      "N": {label: "no", phrase: good alignment, clause: the shafts are aligned, cues: [aligned]}
  CAVITATION:
    label: cavitation
    normal: "N"
    states:
      "Y": {label: "yes", phrase: cavitation, clause: the pump is cavitating, cues: [cavitating]}
      "N": {label: "no", phrase: no cavitation, clause: the pump is not cavitating}
  HRS_SINCE_OH:
    label: hours since overhaul
    synonyms: [run hours, running hours, hour meter, since rebuild]
    unit: h
    normal: LT_8000
    states:
      LT_8000: {label: "under 8,000 h", band: [0, 8000], cues: [just overhauled]}
      8000_TO_20000: {label: "8,000 to 20,000 h", band: [8000, 20000]}
      GT_20000: {label: "over 20,000 h", band: [20000, inf]}
  OIL_COND:
    label: oil condition
    phrase: the oil
    synonyms: [oil, lube, lubricant, sight glass]
    normal: CLEAN
    order: []
    states:
      CLEAN: {label: clean, phrase: clean oil, synonyms: [clear, bright, fine]}
      MILKY: {label: milky, phrase: milky oil, synonyms: [cloudy, emulsified], cues: [water in the oil]}
      DARK: {label: dark, phrase: dark oil, synonyms: [black, burnt, oxidised]}
  STRAINER_DP:
    label: strainer differential pressure
    synonyms: [strainer, strainer dP, suction strainer, delta P]
    unit: bar
    normal: NORMAL
    states:
      NORMAL: {label: normal, phrase: a clear strainer, band: [0, 0.3], synonyms: [clear, clean]}
      HIGH: {label: high, phrase: a blocked strainer, band: [0.3, 5], synonyms: [blocked, clogged, fouled]}
  SOFT_FOOT:
    label: soft foot
    normal: "N"
    cost: 5
    states:
      "Y": {label: "yes", phrase: a soft foot, clause: there is a soft foot, cues: [foot lifts]}
      "N": {label: "no", phrase: no soft foot, clause: there is no soft foot, cues: [feet sit flat]}
  VIB_RMS:
    label: overall vibration
    synonyms: [vibration, vib, vibes, velocity, overall]
    unit: mm/s
    normal: ZONE_A
    states:
      ZONE_A: {label: zone A, band: [0, 2.3]}
      ZONE_B: {label: zone B, band: [2.3, 4.5]}
      ZONE_C: {label: zone C, band: [4.5, 7.1]}
      ZONE_D: {label: zone D, band: [7.1, 100]}
  DE_BRG_TEMP:
    label: drive-end bearing temperature
    description: At the pump's drive-end housing. The non-drive end is not modelled.
    synonyms: [bearing temp, DE temp, DE bearing, housing temperature]
    unit: °C
    normal: OK
    states:
      OK: {label: normal, band: [0, 70], synonyms: [cool, fine]}
      WARM: {label: warm, band: [70, 85]}
      HOT: {label: hot, band: [85, 250], synonyms: [overheating]}
  PEAK_2X:
    label: 2x peak
    description: A peak at twice running speed in the spectrum.
    synonyms: [2x, twice running speed, second harmonic]
    normal: "N"
    cost: 3
    states:
      "Y": {label: present, phrase: a 2x peak, clause: the spectrum has a 2x peak, synonyms: [dominant, strong]}
      "N": {label: absent, phrase: no 2x peak, clause: the spectrum has no 2x peak}
  NOISE:
    label: noise
    synonyms: [sound]
    normal: NORMAL
    order: []
    states:
      NORMAL: {label: normal, phrase: a normal sound, synonyms: [quiet, smooth]}
      GRAVEL: {label: gravelly, phrase: a gravelly noise, cues: [gravel, marbles, crackling]}
      SQUEAL: {label: squealing, phrase: a squeal, cues: [squeal, screech, whine]}
  SUCT_PRESS:
    label: suction pressure
    synonyms: [suction, inlet pressure]
    unit: bar
    normal: OK
    states:
      LOW: {label: low, band: [-1, 0.5], cues: [starved]}
      OK: {label: normal, band: [0.5, 10], synonyms: [fine]}
  FLOW:
    label: flow
    synonyms: [flow rate, throughput, delivery]
    unit: m³/h
    normal: OK
    states:
      LOW: {label: low, band: [0, 180], synonyms: [down, reduced]}
      OK: {label: normal, band: [180, 400], synonyms: [fine, on duty]}
  SEAL_LEAK:
    label: seal leakage
    synonyms: [seal, mech seal, mechanical seal]
    normal: DRY
    order: [DRY, WEEP, STREAM]
    states:
      DRY: {label: dry, phrase: a dry seal, cues: [no leak]}
      WEEP: {label: weeping, phrase: a weeping seal, synonyms: [dripping, seeping]}
      STREAM: {label: streaming, phrase: a streaming seal, synonyms: [pouring, spraying]}
    groups:
      leaking: {states: [WEEP, STREAM], phrase: a leaking seal}
  FE_PPM:
    label: iron in the oil
    synonyms: [iron, Fe, wear metals]
    unit: ppm
    normal: LT_25
    cost: 6
    states:
      LT_25: {label: under 25 ppm, band: [0, 25]}
      25_TO_100: {label: 25 to 100 ppm, band: [25, 100]}
      GT_100: {label: over 100 ppm, band: [100, inf]}
  MTR_AMPS:
    label: motor current
    synonyms: [amps, current, ammeter]
    normal: STEADY
    states:
      STEADY: {label: steady, phrase: a steady current, synonyms: [stable]}
      HUNTING: {label: hunting, phrase: a hunting current, synonyms: [fluctuating, swinging, unsteady]}
