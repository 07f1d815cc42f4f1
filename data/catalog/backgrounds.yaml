# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Colonist
  book: EP2
  summary: You settled off Earth before the Fall. It suits a practical hand who is at home with
    machines and microgravity.
  skills:
  - {skill: Free Fall, points: 40}
  - {skill: Hardware, points: 40, suggested_fields: [Aerospace, Electronics, Industrial]}
  - {skill: Interface, points: 30}
  - {skill: Pilot, points: 30, suggested_fields: [Air, Ground, Nautical, Space]}
  - {skill: Survival, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Administration, Flight Crew Ops, Hab Ops]}
  - {skill: Know, points: 30, suggested_fields: [Botany, Chemistry, Engineering, Physics]}

- name: Enclaver
  book: EP2
  summary: You grew up sheltered, behind the gates of a secure community. It gives fitness, ease
    with devices and some polish.
  skills:
  - {skill: Athletics, points: 40}
  - {skill: Interface, points: 40}
  - {skill: Kinesics, points: 30}
  - {skill: Persuade, points: 20}
  - {skill: Pilot, field: Ground, points: 20}
  - {skill: Program, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Celebrity Gossip, Pop Culture, Sports]}
  - {skill: Know, points: 30, suggested_fields: [Economics, Education, Psychology]}

- name: Freelancer
  book: EP2
  summary: You lived from one contract to the next. It suits someone who can find things out and
    talk their way into work.
  skills:
  - {skill: Interface, points: 40}
  - {skill: Kinesics, points: 20}
  - {skill: Persuade, points: 40}
  - {skill: Program, points: 30}
  - {skill: Research, points: 40}
  - {skill: Know, points: 60, suggested_fields: [Accounting, Data Processing, Freelancing]}
  - {skill: Know, points: 30, suggested_fields: [Craft Beers, Martian Techno, Sports]}

- name: Hyperelite
  book: EP2
  summary: You were born to wealth and influence. It is the most social background, and best at
    reading people.
  skills:
  - {skill: Athletics, points: 30}
  - {skill: Deceive, points: 30}
  - {skill: Kinesics, points: 50}
  - {skill: Persuade, points: 30}
  - {skill: Provoke, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Fine Art, Hypercorp Politics, Stock Market]}
  - {skill: Know, points: 30, suggested_fields: [Economics, Law, Political Science]}

- name: Indenture
  book: EP2
  summary: You worked off the price of a body under contract. It gives a laborer's skill with
    machines and microgravity.
  skills:
  - {skill: Fray, or_skill: Melee, points: 20}
  - {skill: Free Fall, points: 40}
  - {skill: Hardware, points: 50, suggested_fields: [Groundcraft, Industrial, Robotics]}
  - {skill: Interface, points: 40}
  - {skill: Perceive, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Asteroid Mining, Habitat Ops, Terraforming]}
  - {skill: Know, points: 30, suggested_fields: [Black Markets, Gambling, XP Dealers]}

- name: Infolife
  book: EP2
  summary: You began as software, and never had a body of your own. It is the strongest start for a
    hacker or coder.
  skills:
  - {skill: Infosec, points: 50}
  - {skill: Interface, points: 50}
  - {skill: Program, points: 50}
  - {skill: Research, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Accounting, Administration, System Administration]}
  - {skill: Know, points: 30, suggested_fields: [Computer Science, Cryptography, Psychometrics]}

- name: Isolate
  book: EP2
  summary: You were raised in a remote community that kept to itself. It gives a little of all that
    self-reliance takes.
  skills:
  - {skill: Free Fall, points: 40}
  - {skill: Guns, points: 20}
  - {skill: Hardware, points: 40, suggested_fields: [Aerospace, Electronics, Robotics]}
  - {skill: Medicine, field: Paramedic, points: 20}
  - {skill: Pilot, points: 30, suggested_fields: [Air, Ground, Nautical, Space]}
  - {skill: Survival, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Flight Crew Ops, Gas Mining, Habitat Ops]}
  - {skill: Know, points: 30, suggested_fields: [Bioconservativism, Conspiracies, Religion]}

- name: Lost
  book: EP2
  summary: You are one of the children force-grown after the Fall, in a project that went wrong. It
    trains Psi and the means to hide it.
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Infiltrate, points: 20}
  - {skill: Kinesics, points: 40}
  - {skill: Perceive, points: 20}
  - {skill: Psi, points: 50}
  - {skill: Know, points: 60, suggested_fields: [Biology, Psychology, Sociology]}
  - {skill: Know, points: 30, suggested_fields: [Privacy, Serial Killers, Mind Hacks]}

- name: Underclass
  book: EP2
  summary: You grew up poor, and learned to look after yourself. It gives street sense and a way
    with guns.
  skills:
  - {skill: Deceive, points: 30}
  - {skill: Fray, points: 20}
  - {skill: Guns, or_skill: Melee, points: 40}
  - {skill: Kinesics, points: 40}
  - {skill: Perceive, points: 20}
  - {skill: Persuade, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Black Markets, Drugs, Triads]}
  - {skill: Know, points: 30, suggested_fields: [Con Artistry, Police Ops, Smuggling]}

- name: Uplift
  book: EP2
  summary: You are an animal engineered to think as humans do. It gives a capable body and sharp
    senses.
  skills:
  - {skill: Athletics, points: 40}
  - {skill: Fray, points: 20}
  - {skill: Kinesics, points: 30}
  - {skill: Perceive, points: 40}
  - {skill: Provoke, points: 20}
  - {skill: Survival, points: 20}
  - {skill: Know, points: 60, suggested_fields: [Uplift Culture, Uplift Rights]}
  - {skill: Know, points: 30, suggested_fields: [Genetics, Sociology, Zoology]}
