# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Dino Pet
  book: EP2
  summary: A little dinosaur, bred for company.
  category: creature
  size: small
  initiative: 5
  armor: {energy: 4, kinetic: 5}
  wound_threshold: 3
  durability: 15
  death_rating: 23
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 5, int: 10, ref: 15, sav: 10, som: 15, wil: 10}
  skills: {Athletics: 40, Fray: 30, Infiltrate: 30, Melee: 40, Perceive: 30, Provoke: 30}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/12, Winged 8/32]
  ware: [Dermal Armor, Enhanced Smell, Enhanced Vision]
  attacks:
  - {name: Bite/Horn/Tail, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d6,
    armor_used: kinetic}

- name: Fur Coat
  book: EP2
  summary: A garment that is alive.
  category: creature
  initiative: 1
  wound_threshold: 3
  durability: 15
  death_rating: 23
  mindless: true
  aptitudes: {cog: 1, int: 1, ref: 5, sav: 1, som: 1, wil: 1}

- name: Pollinator Swarm
  book: EP2
  summary: Garden bees, now and then bred to guard or kill.
  category: creature
  threat: 1
  initiative: 7
  durability: 25
  death_rating: 50
  trauma_threshold: 6
  lucidity: 30
  insanity_rating: 60
  aptitudes: {cog: 1, int: 15, ref: 20, sav: 1, som: 5, wil: 15}
  skills: {Athletics: 60, Fray: 50, Infiltrate: 50, Melee: 40, Perceive: 30}
  movement: [Winged 8/32]
  ware: [Enhanced Smell, Enhanced Vision]
  attacks:
  - {name: Swarm Sting, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10,
    armor_used: kinetic, traits: [swarm, blinding]}

- name: Space Roach
  book: EP2
  summary: A bright, dog-sized insect that tidies up.
  category: creature
  size: small
  initiative: 5
  wound_threshold: 1
  durability: 5
  death_rating: 8
  trauma_threshold: 2
  lucidity: 10
  insanity_rating: 20
  aptitudes: {cog: 1, int: 10, ref: 15, sav: 5, som: 5, wil: 5}
  skills: {Athletics: 30, Fray: 30, Free Fall: 30, Infiltrate: 50, Perceive: 20}
  movement: [Walker 4/12]
  ware: [Grip Pads]

- name: Squidling
  book: EP2
  summary: A pet squid that breathes air and jets about in microgravity.
  category: creature
  size: small
  initiative: 5
  wound_threshold: 1
  durability: 5
  death_rating: 8
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 1, int: 10, ref: 15, sav: 1, som: 5, wil: 10}
  skills: {Athletics: 30, Fray: 40, Free Fall: 30, Infiltrate: 30, Melee: 30, Perceive: 20}
  movement: [Thrust Vector (Gas Jet) 4/12]
  ware: [Enhanced Smell]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 30, damage: 1d6, armor_used: kinetic}

- name: Guard Dog
  book: EP2
  summary: A smart dog for security work.
  category: creature
  threat: 1
  initiative: 10
  armor: {energy: 4, kinetic: 5}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 5, int: 15, ref: 20, sav: 10, som: 20, wil: 10}
  skills: {Athletics: 30, Fray: 40, Melee: 50, Perceive: 40, Provoke: 30}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Claws, Cybercortex, Dermal Armor, Enhanced Hearing, Enhanced Smell, Enhanced Vision,
    Mesh Inserts, Muscle Augmentation, Puppet Sock, Reflex Boosters]

- name: Police Baboon
  book: EP2
  summary: A fierce smart ape of the Martian police.
  category: creature
  threat: 2
  initiative: 6
  armor: {energy: 2, kinetic: 3}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  trauma_threshold: 2
  lucidity: 10
  insanity_rating: 20
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 5, som: 15, wil: 5}
  skills: {Athletics: 50, Fray: 40, Melee: 50, Perceive: 40, Provoke: 40}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Bioweave, Cold Tolerance, Enhanced Vision, Enhanced Respiration, Novacardium, Toxin
      Filters]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Obedient}

- name: Rust Hound
  book: EP2
  summary: A tracking dog that can live outdoors on Mars.
  category: creature
  threat: 1
  initiative: 6
  armor: {energy: 2, kinetic: 3}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  trauma_threshold: 6
  lucidity: 30
  insanity_rating: 60
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 10, som: 15, wil: 15}
  skills: {Athletics: 30, Fray: 40, Melee: 40, Perceive: 50, Provoke: 30}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Bioweave, Cold Tolerance, Enhanced Hearing, Enhanced Respiration, Enhanced Smell,
    Toxin Filters]

- name: Smart Hawk
  book: EP2
  summary: A bird of prey that scouts and follows.
  category: creature
  size: small
  initiative: 6
  wound_threshold: 3
  durability: 15
  death_rating: 23
  trauma_threshold: 6
  lucidity: 30
  insanity_rating: 60
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 5, som: 15, wil: 15}
  skills: {Athletics: 60, Fray: 50, Infiltrate: 30, Melee: 40, Perceive: 50}
  movement: [Winged 8/32]
  ware: [Claws, Enhanced Hearing, Enhanced Vision]
  attacks:
  - {name: Beak/Claws, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d6,
    armor_used: kinetic}

- name: Smart Monkey
  book: EP2
  summary: A helper with light fingers.
  category: creature
  size: small
  initiative: 6
  wound_threshold: 3
  durability: 15
  death_rating: 23
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 15, som: 5, wil: 10}
  skills: {Athletics: 60, 'Exotic Skill: Sleight of Hand': 50, Fray: 40, Infiltrate: 40, Melee: 30,
    Perceive: 40}
  movement: [Walker 4/12]
  ware: [Grip Pads, Prehensile Feet, Prehensile Tail]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 30, damage: 1d6, armor_used: kinetic}

- name: Smart Raccoon
  book: EP2
  summary: A helper with clever paws.
  category: creature
  size: small
  initiative: 5
  wound_threshold: 3
  durability: 15
  death_rating: 23
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 5, int: 15, ref: 10, sav: 5, som: 10, wil: 10}
  skills: {Athletics: 40, Fray: 40, Infiltrate: 50, Melee: 30, Perceive: 40}
  movement: [Walker 4/12]
  ware: [Enhanced Hearing, Enhanced Smell, Grip Pads]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 30, damage: 1d6, armor_used: kinetic}

- name: Smart Rat
  book: EP2
  summary: A helper that fits in a pocket.
  category: creature
  size: very small
  initiative: 6
  wound_threshold: 1
  durability: 5
  death_rating: 8
  trauma_threshold: 4
  lucidity: 20
  insanity_rating: 40
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 5, som: 5, wil: 10}
  skills: {Athletics: 50, Fray: 40, Infiltrate: 60, Perceive: 40}
  movement: [Walker 4/12]
  ware: [Enhanced Smell, Grip Pads, Prehensile Tail]

- name: Swarm Cat
  book: EP2
  summary: A scum-bred cat, each one an oddity.
  category: creature
  threat: 1
  initiative: 6
  armor: {energy: 4, kinetic: 5}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  trauma_threshold: 6
  lucidity: 30
  insanity_rating: 60
  aptitudes: {cog: 5, int: 15, ref: 15, sav: 5, som: 15, wil: 15}
  skills: {Athletics: 50, Fray: 40, Free Fall: 30, Infiltrate: 60, Melee: 50, Perceive: 40}
  movement: [Walker 4/20]
  ware: [Biomods, Claws, Cybercortex, Dermal Armor, Enhanced Smell, Enhanced Vision, Grip
      Pads, Mesh Inserts, Prehensile Tail]

- name: Clown Sprite
  book: EP2
  summary: A playful flying alien from Echo.
  category: creature
  threat: 1
  size: small
  initiative: 7
  wound_threshold: 4
  durability: 20
  death_rating: 30
  trauma_threshold: 2
  lucidity: 10
  insanity_rating: 20
  aptitudes: {cog: 5, int: 15, ref: 20, sav: 15, som: 5, wil: 5}
  skills: {Athletics: 50, Fray: 40, Infiltrate: 60, Melee: 30, Perceive: 40}
  movement: [Winged 8/32, Walker 4/12]
  ware: [Chameleon Skin, Enhanced Hearing, Enhanced Smell, Grip Pads, Prehensile Feet, Prehensile
      Tail]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 30, damage: 1d6, armor_used: kinetic}

- name: Hexanewt
  book: EP2
  summary: A six-limbed alien mimic from Droplet.
  category: creature
  threat: 1
  initiative: 5
  armor: {energy: 2, kinetic: 3}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  trauma_threshold: 6
  lucidity: 30
  insanity_rating: 60
  aptitudes: {cog: 5, int: 15, ref: 10, sav: 5, som: 15, wil: 15}
  skills: {Athletics: 50, Fray: 30, Infiltrate: 30, Melee: 30, Perceive: 60}
  movement: [Walker 4/20]
  ware: [Bioweave, Chameleon Skin, Cryogenic Protection, Gills]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 30, damage: 1d10, armor_used: kinetic}
