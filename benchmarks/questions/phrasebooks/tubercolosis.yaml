# Model-written, for scoring the chat. The network is bnRep's (MIT).
format: 1
title: Tuberculosis in Mpumalanga
purpose: estimates the form and treatment outcome of a patient's tuberculosis
source: Razwiedani and Kogeda (2021)
hypothesis: [Tubercolosis]
terms:
  subject: [patient, patients]
  conclusion: [diagnosis, diagnoses]
  remedy: [treatment, treatments]
topics:
  HIV: [antiretrovirals, CD4, viral load]
  drug resistance: [MDR, XDR, rifampicin, isoniazid]
  symptoms: [cough, fever, night sweats, weight loss]
variables:
  Tubercolosis:
    label: form of TB
    phrase: the form of tuberculosis
    synonyms: [tuberculosis, TB, TB type, type of TB, site of disease]
    normal: []
    states:
      Pulmonary:
        label: pulmonary
        phrase: pulmonary TB
        clause: the TB is pulmonary
        synonyms: [lung, lungs, in the lungs]
        cues: [PTB, pulmonary TB, pulmonary tuberculosis, lung TB]
      ExtraPulmonary:
        label: extrapulmonary
        phrase: extrapulmonary TB
        clause: the TB is extrapulmonary
        synonyms: [extra-pulmonary, non-pulmonary, outside the lungs]
        cues: [EPTB, extrapulmonary TB, extrapulmonary tuberculosis, TB outside the lungs]
  TreatmentOutcome:
    label: treatment outcome
    phrase: the treatment outcome
    synonyms: [outcome, prognosis, vital status]
    known: later
    later: after treatment
    normal: Alive
    states:
      Alive:
        label: alive
        phrase: survival
        clause: the patient survives
        synonyms: [living, lived, lives]
        cues: [survived, survives, survival, still alive]
      Died:
        label: died
        phrase: death
        clause: the patient dies
        synonyms: [dead, fatal]
        cues: [death, dies, dying, deceased, passed away, mortality]
  AgeGroup:
    label: age
    phrase: the patient's age
    question: How old is the patient?
    synonyms: [age group, aged, years old]
    normal: []
    unit: years
    order: [0 to 35, 35 to 65, More than 65]
    states:
      0 to 35: {label: under 35, phrase: an age under 35, band: [0, 35], synonyms: [young, youngest], cues: [young adult, child, teenager]}
      35 to 65: {label: 35 to 65, phrase: an age of 35 to 65, band: [35, 66], synonyms: [middle], cues: [middle-aged]}
      More than 65: {label: over 65, phrase: an age over 65, band: [66, 120], synonyms: [older, oldest], cues: [elderly, pensioner]}
    groups:
      35 or over: {states: [35 to 65, More than 65], phrase: an age of 35 or over}
      65 or under: {states: [0 to 35, 35 to 65], phrase: an age of 65 or under}
  Gender:
    label: gender
    phrase: the patient's gender
    synonyms: [sex]
    normal: []
    states:
      Male: {label: male, clause: the patient is male, synonyms: [m], cues: [male, man, men, boy]}
      Femal: {label: female, clause: the patient is female, synonyms: [f], cues: [female, woman, women, girl, lady]}
  Location:
    label: district
    phrase: the patient's district
    question: Which district does the patient live in?
    synonyms: [location, region, area, residence, lives in]
    normal: []
    order: []
    states:
      Nkangala: {label: Nkangala, phrase: living in Nkangala, cues: [Nkangala, Witbank, eMalahleni]}
      Gert Sibande: {label: Gert Sibande, phrase: living in Gert Sibande, synonyms: [Gert], cues: [Gert Sibande, Sibande, Ermelo]}
      Ehlanzeni: {label: Ehlanzeni, phrase: living in Ehlanzeni, cues: [Ehlanzeni, Nelspruit, Mbombela]}
