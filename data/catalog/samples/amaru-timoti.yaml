# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Amaru Timoti
aptitudes: {cog: 20, int: 15, ref: 10, sav: 25, som: 10, wil: 15}
skills:
  Athletics: 40
  Deceive: 80
  Fray: 50
  Free Fall: 35
  Guns: 50
  Infiltrate: 70
  Infosec: 60
  Kinesics: 65
  "Know: Black Markets": 80
  "Know: Criminals": 60
  "Know: Hypercorps": 55
  "Know: Police Ops": 60
  "Know: Spycraft": 65
  "Know: Vodou": 50
  Perceive: 50
  Persuade: 70
  Provoke: 55
  Research: 40
ego_flex: 1
rep: {c-rep: 40, g-rep: 50, i-rep: 30}
traits: [Edited Memories, Resources 2]
motivations: [+Dignity, +Spirituality, -Slavery]
languages: [Haitian Creole, Mandarin, Russian]
profile:
  background: Underclass
  career: Covert Operative
  interest: Networker
  faction: Criminal
  muse: Ghede
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Chameleon Cloak, Cleaner Swarm, Covert Operations Tool, Microbug, Spy Nanoswarm]
morph:
  model: Exalt
  ware: [Circadian Regulation, Dead Switch, Endocrine Control, Skinflex]
