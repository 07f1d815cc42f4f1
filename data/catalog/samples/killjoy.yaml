# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Killjoy
aptitudes: {cog: 20, int: 15, ref: 20, sav: 15, som: 15, wil: 10}
skills:
  Deceive: 50
  Fray: 60
  Free Fall: 50
  Guns: 60
  "Hardware: Electronics": 40
  Infiltrate: 50
  Infosec: 55
  Kinesics: 70
  "Know: Anarchists": 50
  "Know: Cartels": 60
  "Know: Current Events": 50
  "Know: Drugs": 80
  "Know: Investigation": 80
  "Know: Security Ops": 50
  "Medicine: Forensics": 60
  Perceive: 70
  Persuade: 60
  Research: 65
ego_flex: 1
rep: {"@-rep": 60, g-rep: 30, i-rep: 30}
traits: [Danger Sense, Mental Disorder (PTSD), Pain Tolerance]
motivations: [+Anarchism, +Personal Improvement, -X-Risks]
languages: [English, German, Skandinavíska]
profile:
  background: Underclass
  career: Investigator
  interest: Jack-of-All-Trades
  faction: Anarchist
  muse: Ursula
gear: [Biometric Matcher, Brainprint Scanner, Cuffband, Klar (5 doses), Microbug, Scout Nanoswarm,
  Speck, Spy Nanoswarm, Mission Recorder, Pocket Lab, Servitor, Specimen Container]
morph:
  model: Bouncer
  ware: [Access Jacks, Cyberbrain, Enhanced Hearing, Mind Amp, Mnemonics, Oracles, Prehensile Tail,
    Puppet Sock, Stress Control]
  traits: [Memory Artifact, Obtuseness]
