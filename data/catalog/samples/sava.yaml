# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Sava
aptitudes: {cog: 15, int: 15, ref: 20, sav: 15, som: 15, wil: 15}
skills:
  Athletics: 55
  Deceive: 55
  Fray: 80
  Free Fall: 55
  Guns: 80
  "Hardware: Electronics": 55
  Infiltrate: 70
  Infosec: 50
  Interface: 45
  "Know: Black Markets": 50
  "Know: Hypercorps": 45
  "Know: Investigation": 50
  "Know: Mercenary Groups": 45
  "Know: Security Ops": 75
  "Know: TITANs": 75
  Melee: 55
  Perceive: 60
  "Pilot: Air": 50
ego_flex: 1
rep: {g-rep: 20, c-rep: 25, i-rep: 60}
traits: [Edited Memories]
motivations: [+Locate Rati, +Self-Reliance, -TITANs]
languages: [English, Romani]
profile:
  background: Colonist
  career: Covert Operative
  interest: Fighter
  faction: Hypercorp
  muse: Careza
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Chameleon Cloak, Cleaner Swarm, Covert Operations Tool, Microbug, Spy Nanoswarm]
morph:
  model: Ghost
  ware: [Medichines, Skinflex]
  traits: [Addiction 2 (Grin), Indifference]
