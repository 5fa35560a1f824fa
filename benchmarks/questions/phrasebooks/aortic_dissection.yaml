# Model-written, for scoring the chat.
format: 1
title: Aortic dissection in chest pain
purpose: estimates the risk of acute aortic dissection in an adult with chest pain
caution: The figures are invented, and not for clinical use.
hypothesis: [Dissection]
terms:
  subject: [patient, patients]
  test: [test, tests]
topics:
  treatment: [labetalol, morphine, surgery, dose]
variables:
  AgeGroup:
    label: age
    unit: years
    normal: []
    states:
      Under50: {label: under 50, band: [16, 50]}
      From50To70: {label: 50 to 70, band: [50, 70]}
      Over70: {label: 70 or over, band: [70, 120]}
  Hypertension:
    label: history of hypertension
    synonyms: [hypertension, HTN]
    normal: "No"
    states:
      "Yes": {phrase: known hypertension, cues: [known hypertensive]}
      "No": {phrase: no history of hypertension}
  Marfan:
    label: Marfan syndrome
    synonyms: [Marfans, connective tissue disease]
    normal: "No"
  KnownAneurysm:
    label: known thoracic aneurysm
    synonyms: [aneurysm, thoracic aortic aneurysm, TAA]
    normal: "No"
  Dissection:
    label: aortic dissection
    synonyms: [dissection, acute aortic syndrome, AAS]
    normal: Absent
  PainOnset:
    label: onset of pain
    synonyms: [onset]
    normal: Gradual
    states:
      Abrupt: {phrase: abrupt pain, synonyms: [sudden, instant], cues: [sudden onset, thunderclap]}
      Gradual: {phrase: pain of gradual onset, synonyms: [slow, insidious]}
  PainCharacter:
    label: character of the pain
    synonyms: [pain quality, type of pain]
    normal: []
    order: []
    states:
      Tearing: {phrase: tearing pain, cues: [tearing, ripping]}
      Sharp: {phrase: sharp pain, cues: [stabbing]}
      Pressure: {phrase: pressure-like pain, synonyms: [heavy, tight], cues: [crushing]}
  RadiatesToBack:
    label: radiation to the back
    synonyms: [back pain, interscapular pain]
    normal: "No"
  Syncope:
    label: syncope
    synonyms: [collapse, faint, LOC]
    normal: "No"
    states:
      "Yes": {cues: [fainted, passed out]}
  PulseDeficit:
    label: pulse deficit
    synonyms: [unequal pulses, pulse differential]
    normal: Absent
    states:
      Absent: {cues: [pulses equal]}
  FocalNeuro:
    label: focal neurological deficit
    synonyms: [focal neurology, neuro deficit, limb weakness]
    normal: Absent
  ARMurmur:
    label: aortic regurgitation murmur
    synonyms: [murmur, diastolic murmur, AR]
    normal: Absent
  SBP:
    label: systolic blood pressure
    synonyms: [BP, blood pressure, systolic]
    unit: mmHg
    paired: true
    other_measures: [mean, MAP, diastolic]
    normal: Normal
    states:
      Low: {band: [40, 90], cues: [hypotensive]}
      Normal: {band: [90, 160], cues: [normotensive]}
      High: {band: [160, 300]}
  DDimer:
    label: D-dimer
    synonyms: [dimer]
    unit: ng/mL
    normal: Normal
    states:
      Normal: {band: [0, 500], synonyms: [negative]}
      Raised: {band: [500, 2000]}
      VeryHigh: {label: very high, band: [2000, inf]}
  CXR_Mediastinum:
    label: mediastinum on chest X-ray
    synonyms: [CXR, chest X-ray, mediastinum]
    cost: 2
    normal: Normal
    states:
      Widened: {phrase: a widened mediastinum, synonyms: [wide, broad]}
      Normal: {phrase: a normal mediastinum}
