# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Hex
aptitudes: {cog: 15, int: 10, ref: 15, sav: 20, som: 10, wil: 20}
skills:
  Athletics: 30
  Deceive: 80
  Fray: 50
  Guns: 45
  Infiltrate: 45
  Kinesics: 70
  "Know: Black Markets": 75
  "Know: Drugs": 45
  "Know: Lunars/Orbitals": 45
  "Know: Mind Hacks": 45
  "Know: Psychology": 75
  "Know: Smuggling": 55
  Perceive: 40
  Persuade: 80
  Provoke: 50
  Psi: 75
  Research: 35
ego_flex: 1
rep: {"@-rep": 45, c-rep: 60, g-rep: 50}
traits: [Enemy (Cognite), Enhanced Behavior 2 (Curiosity), Mental Disorder (Paramnesia), Psi 2,
  Resources 2]
psi:
  strain: Stranger
  sleights: [Basilisk Stare, Browse Thoughts, Cloud Memory, Control Behavior, Short Circuit,
    Subliminal]
motivations: [+Expand Influence, +Independence, +Thrill-Seeking]
languages: [Korean, Russian]
profile:
  background: Lost
  career: Face
  interest: Async
  faction: Lunar
  muse: Mirror Mirror
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Guardian Angel, Medium Fabber, Nanodetector, Smart Hawk, Stiff (5 doses)]
morph:
  model: Futura
  ware: [Enhanced Hearing, Enhanced Vision, Neuromodulation, Skinflex]
