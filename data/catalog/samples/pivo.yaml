# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Pivo
aptitudes: {cog: 25, int: 15, ref: 15, sav: 15, som: 15, wil: 10}
skills:
  Athletics: 45
  Fray: 50
  Free Fall: 50
  Guns: 55
  "Hardware: Aerospace": 65
  "Hardware: Demolitions": 65
  "Hardware: Industrial": 80
  Infiltrate: 40
  Infosec: 50
  Interface: 40
  Kinesics: 40
  "Know: Black Markets": 65
  "Know: Cartels": 50
  "Know: Flight Crew Ops": 55
  "Know: Reclaimers": 45
  "Know: Scavenging": 80
  "Know: TITAN Machines": 65
  "Know: Uplift Culture": 65
  Melee: 50
  Perceive: 50
  "Pilot: Space": 50
  Survival: 30
ego_flex: 1
rep: {"@-rep": 30, c-rep: 25, g-rep: 50, i-rep: 25}
traits: [Enemy (Night Cartel)]
motivations: [+Profit, +Reclaim Earth, +Uplift Rights]
languages: [English, Spanish, Tagalog]
profile:
  background: Uplift
  career: Scavenger
  interest: Spacer
  faction: Reclaimer
  muse: Siyokoy
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Breadcrumb System, Diamond Axe, Disassembly Tools, Guardian Swarm, Nanodetector,
  Orbital Hash, Robomule]
morph:
  model: Neo-Octopus
  ware: [Enhanced Vision, Multi-Tasking]
  traits: [Indifference]
