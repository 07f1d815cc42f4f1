# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Zahiri
aptitudes: {cog: 15, int: 15, ref: 20, sav: 10, som: 20, wil: 15}
skills:
  Athletics: 60
  Fray: 70
  Free Fall: 60
  Guns: 80
  "Hardware: Demolitions": 55
  Infiltrate: 40
  Kinesics: 50
  "Know: Brinker Interests": 45
  "Know: Conflict Zones": 45
  "Know: Emergency Services": 45
  "Know: Habitat Ops": 65
  "Know: Religion": 65
  "Know: Security Ops": 75
  "Medicine: Paramedic": 65
  Melee: 50
  Perceive: 50
  Persuade: 50
  "Pilot: Space": 40
  Survival: 45
ego_flex: 1
rep: {"@-rep": 40, c-rep: 40, i-rep: 20}
traits: [Pain Tolerance, Stalwart]
motivations: [+Asceticism, +Brinker Interests, +Protect Transhumanity]
languages: [Arabic, English]
profile:
  background: Isolate
  career: Soldier
  interest: Paramedic
  faction: Brinker
  muse: Nasr
gear: [Anonymizer, Fake Ego ID, Medium Pistol, TacNet App, VPN App, Assault Rifle Railgun,
  Fixer Swarm]
morph:
  model: Arachnoid
  ware: [Anti-Glare, Enhanced Vision, Industrial Armor, Neurachem, Weapon Mount (Medium Pistol)]
