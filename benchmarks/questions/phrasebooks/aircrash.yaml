# Model-written, for scoring the chat. The network is bnRep's (MIT).
format: 1
title: Blood alcohol in air crashes
purpose: tells alcohol drunk before a crash from alcohol formed after death
source: Maskell and Jackson (2020)
hypothesis: [EthanolConsumptionWithin8hrsOfDeath]
terms:
  subject: [pilot, pilots]
  test: [test, tests]
topics:
  other markers: [EtG, EtS, PEth, ethyl glucuronide]
  drugs: [cannabis, cocaine, medication]
  the cause of the crash: [weather, engine failure, pilot error]
variables:
  EthanolConsumptionWithin8hrsOfDeath:
    label: drinking before death
    phrase: drinking within 8 hours of death
    synonyms: [ethanol consumption, alcohol consumption, drinking, ingestion, alcohol intake]
    normal: "No"
    states:
      "Yes":
        label: "yes"
        phrase: drinking before death
        clause: the pilot drank within 8 hours of death
        cues: [drank, had been drinking, consumed alcohol, antemortem ingestion]
      "No":
        label: "no"
        phrase: no drinking before death
        clause: the pilot did not drink within 8 hours of death
        cues: [did not drink, had not been drinking, abstained]
  BACAtTimeOfDeath:
    label: BAC at death
    phrase: the blood alcohol at the time of death
    synonyms: [true BAC, actual BAC, antemortem BAC, BAC at time of death, blood alcohol at death]
    normal: Negative
    unit: mg/dL
    assumed: unit
    order: [Negative, a10-19, a20-29, a30-39, a40-49, a50-80, a80-100, a101plus]
    states:
      a101plus: {label: over 100, phrase: a BAC at death over 100 mg/dL, band: [101, 1000], synonyms: [very high, 101 or more]}
      a80-100: {label: 80 to 100, phrase: a BAC at death of 80 to 100 mg/dL, band: [80, 101]}
      a50-80: {label: 50 to 80, phrase: a BAC at death of 50 to 80 mg/dL, band: [50, 80]}
      a40-49: {label: 40 to 49, phrase: a BAC at death of 40 to 49 mg/dL, band: [40, 50]}
      a30-39: {label: 30 to 39, phrase: a BAC at death of 30 to 39 mg/dL, band: [30, 40]}
      a20-29: {label: 20 to 29, phrase: a BAC at death of 20 to 29 mg/dL, band: [20, 30]}
      a10-19: {label: 10 to 19, phrase: a BAC at death of 10 to 19 mg/dL, band: [10, 20]}
      Negative: {label: negative, phrase: a BAC at death under 10 mg/dL, band: [0, 10], synonyms: [zero, none, nil, not detected], cues: [sober at death]}
    groups:
      positive: {states: [a10-19, a20-29, a30-39, a40-49, a50-80, a80-100, a101plus], phrase: a BAC at death of 10 mg/dL or more, synonyms: [detected, raised]}
      over the flying limit: {states: [a20-29, a30-39, a40-49, a50-80, a80-100, a101plus], phrase: a BAC at death of 20 mg/dL or more}
      high: {states: [a80-100, a101plus], phrase: a BAC at death of 80 mg/dL or more}
  MeasuredBAC:
    label: measured BAC
    phrase: the measured blood alcohol
    synonyms: [BAC, blood alcohol, blood ethanol, post-mortem BAC, autopsy BAC, blood test]
    normal: Negative
    unit: mg/dL
    assumed: unit
    order: [Negative, a10-19, a20-29, a30-39, a40-49, a50-80, a80-100, a101plus]
    states:
      a101plus: {label: over 100, phrase: a measured BAC over 100 mg/dL, band: [101, 1000], synonyms: [very high, 101 or more]}
      a80-100: {label: 80 to 100, phrase: a measured BAC of 80 to 100 mg/dL, band: [80, 101]}
      a50-80: {label: 50 to 80, phrase: a measured BAC of 50 to 80 mg/dL, band: [50, 80]}
      a40-49: {label: 40 to 49, phrase: a measured BAC of 40 to 49 mg/dL, band: [40, 50]}
      a30-39: {label: 30 to 39, phrase: a measured BAC of 30 to 39 mg/dL, band: [30, 40]}
      a20-29: {label: 20 to 29, phrase: a measured BAC of 20 to 29 mg/dL, band: [20, 30]}
      a10-19: {label: 10 to 19, phrase: a measured BAC of 10 to 19 mg/dL, band: [10, 20]}
      Negative: {label: negative, phrase: a measured BAC under 10 mg/dL, band: [0, 10], synonyms: [zero, none, nil, not detected], cues: [no alcohol in the blood, blood was clean]}
    groups:
      positive: {states: [a10-19, a20-29, a30-39, a40-49, a50-80, a80-100, a101plus], phrase: a measured BAC of 10 mg/dL or more, synonyms: [detected, raised]}
      over the flying limit: {states: [a20-29, a30-39, a40-49, a50-80, a80-100, a101plus], phrase: a measured BAC of 20 mg/dL or more}
      high: {states: [a80-100, a101plus], phrase: a measured BAC of 80 mg/dL or more}
  PMAlcoholFormation:
    label: post-mortem alcohol formation
    phrase: alcohol formation after death
    synonyms: [post-mortem formation, postmortem production, fermentation, neoformation]
    normal: No PMF
    states:
      PMF: {label: present, phrase: post-mortem formation, clause: alcohol formed after death, synonyms: ["yes", occurred], cues: [formed after death, microbial ethanol]}
      No PMF: {label: absent, phrase: no post-mortem formation, clause: no alcohol formed after death, synonyms: ["no", none], cues: [no fermentation]}
  5HTOL5HIAARatio:
    label: 5-HTOL/5-HIAA ratio
    phrase: the 5-HTOL/5-HIAA ratio
    synonyms: [ratio, 5-HTOL, 5HTOL, HTOL, 5HTOL/5HIAA, serotonin ratio, serotonin metabolites]
    normal: Below 20
    unit: pmol/nmol
    assumed: unit
    states:
      Above 20: {label: above 20, phrase: a ratio above 20, band: [20, inf], synonyms: [high, raised, elevated, positive]}
      Below 20: {label: below 20, phrase: a ratio below 20, band: [0, 20], synonyms: [low, normal, negative]}
  UACPositive:
    label: urine alcohol
    phrase: the urine alcohol test
    synonyms: [UAC, urine, urine ethanol, urine test]
    normal: UNegative
    states:
      UPositive: {label: positive, phrase: alcohol in the urine, synonyms: [pos, detected, present], cues: [alcohol in the urine, ethanol in urine]}
      UNegative: {label: negative, phrase: no alcohol in the urine, synonyms: [neg, not detected, clean, clear], cues: [no alcohol in the urine]}
  VACPositive:
    label: vitreous alcohol
    phrase: the vitreous alcohol test
    synonyms: [VAC, vitreous, vitreous humour, vitreous humor, vitreous ethanol, eye fluid]
    normal: Negative
    states:
      Positive: {label: positive, phrase: alcohol in the vitreous, synonyms: [pos, detected, present], cues: [alcohol in the vitreous, ethanol in vitreous]}
      Negative: {label: negative, phrase: no alcohol in the vitreous, synonyms: [neg, not detected, clean, clear], cues: [no alcohol in the vitreous]}
  VOCDetected:
    label: other volatiles
    phrase: the screen for other volatiles
    synonyms: [VOC, VOCs, volatiles, volatile organic compounds, propanol, butanol]
    normal: Not Detected
    states:
      Detected: {label: detected, phrase: other volatiles, synonyms: [positive, present, found], cues: [volatiles found]}
      Not Detected: {label: not detected, phrase: no other volatiles, synonyms: [negative, absent, none], cues: [no VOCs, no volatiles]}
  WitnessEvidenceOfETOHConsumption:
    label: witness evidence
    phrase: the witness evidence of drinking
    synonyms: [witness, witnesses, eyewitness, witness statement, testimony]
    normal: Negative
    states:
      Positive: {label: positive, phrase: a witness to drinking, clause: a witness saw the pilot drink, synonyms: ["yes"], cues: [seen drinking, saw him drinking, saw her drinking, seen at the bar]}
      Negative: {label: negative, phrase: no witness to drinking, clause: nobody saw the pilot drink, synonyms: ["no", none], cues: [no witnesses, not seen drinking, nobody saw him drink]}
