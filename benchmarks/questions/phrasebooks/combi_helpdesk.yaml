# Model-written, for scoring the chat.
format: 1
title: Combi boiler help desk
purpose: finds the likely cause of a combi boiler breakdown from what the customer can tell us
hypothesis: [root_cause]
terms:
  subject: [call, calls]
  conclusion: [fault, faults]
topics:
  bookings: [appointment, call-out, price, warranty]
  gas safety: [smell of gas, carbon monoxide]
variables:
  outside_temp:
    label: outside temperature
    synonyms: [weather, outdoor temperature, outside]
    unit: °C
    normal: []
    states:
      below_0: {label: below zero, band: [-30, 0], synonyms: [freezing, sub-zero]}
      0_to_10: {label: 0 to 10, band: [0, 10]}
      above_10: {label: above 10, band: [10, 45], synonyms: [mild, warm]}
  serviced_12m:
    label: service in the last year
    synonyms: [service, annual service, serviced]
    normal: "yes"
    states:
      "yes": {phrase: a recent service, synonyms: [up to date]}
      "no": {phrase: an overdue service, synonyms: [overdue], cues: [never serviced]}
  root_cause:
    label: root cause
    synonyms: [fault, cause]
    known: later
    later: once an engineer attends
    normal: []
    states:
      low_pressure: {label: loss of system water, phrase: a loss of system water, synonyms: [low pressure, pressure loss]}
      frozen_condensate: {label: frozen condensate, phrase: a frozen condensate pipe, synonyms: [condensate]}
      pump_seized: {label: seized pump, phrase: a seized pump, synonyms: [pump, circulator]}
      diverter_valve: {label: stuck diverter valve, phrase: a stuck diverter valve, synonyms: [diverter, three-way valve]}
      ignition_fault: {label: ignition fault, phrase: an ignition fault, synonyms: [ignition, electrode, igniter]}
      stat_fault: {label: thermostat fault, phrase: a thermostat fault, synonyms: [thermostat, room stat]}
  gauge_bar:
    label: pressure gauge
    synonyms: [gauge, pressure, needle, dial]
    unit: bar
    normal: 1_to_2
    states:
      lt_1: {label: under 1 bar, band: [0, 1], synonyms: [low]}
      1_to_2: {label: 1 to 2 bar, band: [1, 2], synonyms: [normal, in the green]}
      gt_2: {label: over 2 bar, band: [2, 4], synonyms: [high]}
  rads:
    label: radiators
    synonyms: [rads, heating, central heating, CH]
    normal: hot
    order: [cold, lukewarm, hot]
    states:
      cold: {phrase: cold radiators, cues: [no heating]}
      lukewarm: {phrase: lukewarm radiators, synonyms: [tepid, barely warm]}
      hot: {phrase: hot radiators, synonyms: [fine, working]}
  dhw:
    label: hot water
    synonyms: [DHW, HW, taps, shower]
    normal: ok
    states:
      ok: {label: working, phrase: working hot water, synonyms: [fine, hot]}
      lukewarm: {phrase: lukewarm water, synonyms: [tepid, barely warm]}
      none: {phrase: no hot water, synonyms: [cold]}
  err_code:
    label: error code
    synonyms: [fault code, code]
    normal: none
    order: []
    states:
      none: {phrase: no error code}
      F22: {phrase: code F22, cues: [F22, F.22]}
      F28: {phrase: code F28, cues: [F28, F.28]}
      F75: {phrase: code F75, cues: [F75, F.75]}
  noise:
    label: boiler noise
    synonyms: [noise, sound]
    normal: none
    order: []
    states:
      none: {phrase: no unusual noise, synonyms: [quiet, silent]}
      gurgling: {phrase: gurgling, cues: [bubbling]}
      banging: {phrase: banging, cues: [knocking, kettling]}
      clicking: {phrase: clicking, cues: [ticking]}
  burner_lights:
    label: burner lighting
    question: Does the burner light when a hot tap is run?
    synonyms: [burner, flame, flame symbol]
    normal: "yes"
    states:
      "yes": {phrase: a burner that lights, clause: the burner lights, cues: [fires up]}
      "no": {phrase: a burner that does not light, clause: the burner does not light, cues: [not firing, no flame]}
  visible_leak:
    label: visible leak
    description: Water escaping from the boiler, the radiators or their pipes.
    synonyms: [leak, drip, puddle]
    normal: "no"
    states:
      "yes": {phrase: a leak, cues: [leaking, dripping]}
      "no": {phrase: no leak}
  stat_display:
    label: thermostat display
    synonyms: [thermostat screen, stat screen, stat display]
    normal: "on"
    states:
      "on": {phrase: a lit thermostat display, synonyms: [lit, working]}
      blank: {phrase: a blank thermostat display, synonyms: [dead, "off"]}
  reset_clears:
    label: boiler reset
    question: Does pressing reset get it going, even briefly?
    synonyms: [reset button, resetting]
    normal: []
    cost: 2
    states:
      "yes": {label: clears it, phrase: a reset that clears it, synonyms: [worked, helped]}
      "no": {label: does not clear it, phrase: a reset that does not clear it, synonyms: [no difference, did nothing]}
  cond_pipe_iced:
    label: ice on the condensate pipe
    synonyms: [outside pipe, white pipe, condensate pipe]
    normal: "no"
    cost: 3
    states:
      "yes": {phrase: ice on the pipe, synonyms: [iced up, icicle]}
      "no": {phrase: no ice on the pipe, synonyms: [clear]}
