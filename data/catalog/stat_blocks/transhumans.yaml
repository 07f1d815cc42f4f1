# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

# Everyday people of our own making, within the book's guides to an opponent's strength.

- name: Security Guard
  aliases: [Guard]
  book: ep2bot
  summary: Paid to watch a door, and to call for help.
  category: transhuman
  level: yellow
  threat: 1
  armor: {energy: 4, kinetic: 10}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  aptitudes: {cog: 10, int: 15, ref: 15, sav: 10, som: 15, wil: 10}
  skills: {Athletics: 35, Fray: 40, Free Fall: 35, Guns: 45, Kinesics: 30, Melee: 40, Perceive: 50,
    Provoke: 35, 'Know: Security Ops': 40}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  gear: [Medium Pistol, Shock Baton]

- name: Police Officer
  aliases: [Police]
  book: ep2bot
  summary: Keeps a habitat's peace, and would rather stun than kill.
  category: transhuman
  level: orange
  threat: 2
  armor: {energy: 6, kinetic: 12}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  aptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}
  skills: {Athletics: 45, Fray: 50, Free Fall: 40, Guns: 50, Interface: 35, Kinesics: 50,
    Melee: 50, Perceive: 55, Persuade: 40, Provoke: 50, 'Pilot: Ground': 40, 'Know: Law': 50}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Enhanced Vision]
  gear: [Stunner, Medium Pistol, Shock Baton, TacNet]

- name: Gang Member
  aliases: [Ganger]
  book: ep2bot
  summary: Street muscle, brave in numbers.
  category: transhuman
  level: yellow
  threat: 1
  armor: {energy: 1, kinetic: 3}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  aptitudes: {cog: 10, int: 10, ref: 15, sav: 15, som: 15, wil: 10}
  skills: {Athletics: 40, Deceive: 35, Fray: 35, Free Fall: 30, Guns: 40, Infiltrate: 35,
    Melee: 45, Perceive: 35, Provoke: 45}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  gear: [Machine Pistol, Knife]

- name: Hired Hacker
  aliases: [Hacker]
  book: ep2bot
  summary: Breaks into systems, and hides when the shooting starts.
  category: transhuman
  level: orange
  threat: 2
  armor: {energy: 1, kinetic: 3}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  aptitudes: {cog: 25, int: 15, ref: 10, sav: 10, som: 10, wil: 15}
  skills: {Deceive: 40, Fray: 30, Guns: 30, 'Hardware: Electronics': 55, Infiltrate: 35, Infosec: 65,
    Interface: 65, Perceive: 40, Program: 60, Research: 50}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Mnemonics]
  gear: [Holdout, Exploit App, Sniffer App]

- name: Line Soldier
  aliases: [Soldier]
  book: ep2bot
  summary: Trained infantry, armored and networked.
  category: transhuman
  level: orange
  threat: 3
  armor: {energy: 12, kinetic: 16}
  wound_threshold: 10
  durability: 50
  death_rating: 75
  aptitudes: {cog: 10, int: 15, ref: 20, sav: 10, som: 20, wil: 15}
  skills: {Athletics: 55, Fray: 55, Free Fall: 50, Guns: 60, Infiltrate: 45, Melee: 55, Perceive: 50,
    Survival: 40, 'Know: Tactics': 50}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Enhanced Vision, Medichines]
  gear: [Assault Rifle, Knife, Frag Grenades (2), TacNet]

- name: Doctor
  book: ep2bot
  summary: Mends bodies and minds, and is no fighter.
  category: transhuman
  level: yellow
  threat: 1
  wound_threshold: 7
  durability: 35
  death_rating: 53
  aptitudes: {cog: 25, int: 15, ref: 10, sav: 15, som: 10, wil: 15}
  skills: {Fray: 25, Interface: 40, Kinesics: 45, 'Medicine: Biotech': 65, 'Medicine: Paramedic': 70,
    'Medicine: Psychosurgery': 50, Perceive: 40, Persuade: 45, Research: 50}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  gear: [Healing Spray]

- name: Professional Killer
  book: ep2bot
  summary: One shot from far away, and then gone.
  category: transhuman
  level: red
  threat: 4
  armor: {energy: 6, kinetic: 13}
  wound_threshold: 8
  durability: 40
  death_rating: 60
  aptitudes: {cog: 15, int: 20, ref: 20, sav: 10, som: 15, wil: 15}
  skills: {Athletics: 55, Deceive: 50, Fray: 60, Free Fall: 50, Guns: 75, Infiltrate: 70,
    Melee: 60, Perceive: 60}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Enhanced Vision, Chameleon Skin]
  gear: [Sniper Rifle, Heavy Pistol, Monofilament Sword]

- name: Black Marketeer
  book: ep2bot
  summary: Knows who sells it, and takes a cut.
  category: transhuman
  level: yellow
  threat: 2
  armor: {energy: 3, kinetic: 6}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  aptitudes: {cog: 15, int: 20, ref: 10, sav: 20, som: 10, wil: 15}
  skills: {Deceive: 60, Fray: 35, Guns: 35, Interface: 40, Kinesics: 60, Perceive: 50, Persuade: 65,
    Provoke: 45, Research: 40, 'Know: Black Markets': 70}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  gear: [Holdout]

- name: Indentured Worker
  book: ep2bot
  summary: Works off a debt in the cheapest shell there is.
  category: transhuman
  level: yellow
  kind: synth
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 5
  durability: 25
  death_rating: 50
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 15, wil: 10}
  skills: {Athletics: 30, Fray: 25, Free Fall: 40, 'Hardware: Industrial': 50, Interface: 30,
    Melee: 30, Perceive: 30}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cyberbrain, Mnemonics, Cortical Stack, Mesh Inserts]
  gear: [Club]

- name: Bystander
  aliases: [Civilian]
  book: ep2bot
  summary: Anyone who happens to be there.
  category: transhuman
  level: yellow
  wound_threshold: 6
  durability: 30
  death_rating: 45
  aptitudes: {cog: 15, int: 10, ref: 10, sav: 15, som: 10, wil: 10}
  skills: {Athletics: 25, Fray: 25, Free Fall: 25, Interface: 35, Kinesics: 30, Perceive: 30,
    Persuade: 30}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
