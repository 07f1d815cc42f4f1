# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Berk
aptitudes: {cog: 10, int: 15, ref: 25, sav: 15, som: 20, wil: 10}
skills:
  Athletics: 50
  Fray: 80
  Free Fall: 50
  Guns: 65
  "Hardware: Robotics": 50
  Infiltrate: 50
  Infosec: 50
  Interface: 50
  "Know: Bodyguarding": 50
  "Know: Bot Models": 50
  "Know: Criminals": 50
  "Know: Gambling": 40
  "Know: Scavenging": 50
  "Know: Security Ops": 70
  Melee: 70
  Perceive: 50
  "Pilot: Air": 65
  Program: 60
  Provoke: 45
ego_flex: 1
rep: {"@-rep": 40, g-rep: 50, i-rep: 30}
traits: [Enhanced Behavior 2 (Aggression)]
motivations: [+Autonomy, +Badassery, -Boredom]
languages: [English, Skandinavíska]
profile:
  background: Infolife
  career: Enforcer
  interest: Jammer
  faction: Criminal
  muse: Olly
gear: [Anonymizer, Fake Ego ID, Medium Pistol, TacNet App, VPN App, Aggro (5 doses), Flex Cutter,
  Grin (5 doses), Shock Glove, Shredder]
morph:
  model: Synth
  ware: [Anti-Glare, Claws, Industrial Armor, Muscle Augmentation, Neurachem]
