# Model-written, for scoring the chat.
format: 1
title: Broadband first-line triage
purpose: finds the root cause of a home DSL fault
hypothesis: [RootCause]
terms:
  subject: [ticket, tickets]
  conclusion: [root cause, root causes]
topics:
  commercial: [refund, compensation, upgrade, contract]
variables:
  RecentStorm:
    label: recent storm
    synonyms: [storm, lightning, bad weather]
    normal: "False"
  RouterAge:
    label: router age
    synonyms: [age of the hub]
    unit: years
    normal: []
    states:
      lt_2: {label: under 2 years, band: [0, 2]}
      2_to_5: {label: 2 to 5 years, band: [2, 5]}
      gt_5: {label: over 5 years, band: [5, 30]}
  RootCause:
    label: root cause
    normal: []
    order: []
    states:
      LineFault: {label: line fault, phrase: a line fault, synonyms: [copper fault, cable fault]}
      RouterFault: {label: router fault, phrase: a faulty router, synonyms: [bad router, CPE fault, faulty hub]}
      WiFi_Interference: {label: Wi-Fi interference, phrase: Wi-Fi interference, synonyms: [wifi problem, interference]}
      AreaOutage: {label: area outage, phrase: an area outage, synonyms: [outage, MSO]}
      DNS_Issue: {label: DNS issue, phrase: a DNS issue, synonyms: [DNS problem]}
      AcctSuspended: {label: account suspended, phrase: a suspended account, synonyms: [suspension, barred]}
  DSL_LED:
    label: DSL light
    synonyms: [sync light, broadband light]
    normal: Solid
    states:
      Solid: {synonyms: [steady], cues: [in sync]}
      Flashing: {synonyms: [blinking]}
      "Off": {synonyms: [dark, unlit]}
  WiredOK:
    label: wired connection
    synonyms: [ethernet, wired, LAN cable]
    normal: "True"
    states:
      "True": {label: works, phrase: a working wired connection, synonyms: [fine, OK, working]}
      "False": {label: fails, phrase: a failing wired connection, synonyms: [down, dead, not working]}
  PingIP:
    label: ping to a public IP
    synonyms: [ping]
    normal: OK
    states:
      OK: {synonyms: [replies, succeeds]}
      Timeout: {label: times out, synonyms: [fails, no reply]}
  DNS_Lookup:
    label: DNS lookup
    synonyms: [nslookup, name resolution]
    normal: OK
    states:
      OK: {synonyms: [resolves, works]}
      Fail: {label: fails, synonyms: [SERVFAIL]}
  SNR_dB:
    label: SNR margin
    synonyms: [SNR, noise margin]
    unit: dB
    normal: gt_12
    states:
      lt_6: {label: under 6 dB, band: [0, 6]}
      6_to_12: {label: 6 to 12 dB, band: [6, 12]}
      gt_12: {label: over 12 dB, band: [12, 40]}
  LineNoise:
    label: noise on the phone line
    synonyms: [crackling, static, noisy line]
    normal: "False"
    states:
      "False": {cues: [line is quiet]}
  Drops24h:
    label: drops in 24 hours
    synonyms: [drops, disconnects, dropouts]
    normal: lt_3
    states:
      lt_3: {label: under 3, band: [0, 3]}
      3_to_10: {label: 3 to 10, band: [3, 11]}
      gt_10: {label: over 10, band: [11, inf]}
  NbrsAffected:
    label: neighbours affected
    synonyms: [neighbours, neighbors, others in the street]
    normal: "False"
  RebootHelps:
    label: reboot helps
    synonyms: [reboot, restart, power cycle]
    normal: []
    states:
      "True": {phrase: a reboot that helps, synonyms: [helped, fixes it]}
      "False": {phrase: a reboot that does not help, synonyms: [no change, no difference]}
  BillOverdue:
    label: overdue bill
    synonyms: [arrears, unpaid bill]
    normal: "False"
    states:
      "False": {cues: [paid up]}
  RSSI:
    label: Wi-Fi signal
    synonyms: [signal strength, wifi signal]
    unit: dBm
    normal: Strong
    states:
      Weak: {band: [-100, -70], synonyms: [poor]}
      Fair: {band: [-70, -55]}
      Strong: {band: [-55, 0], synonyms: [excellent]}
