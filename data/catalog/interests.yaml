# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Animal Handler
  book: EP2
  summary: For training, calming and doctoring animals, smart ones too.
  skills:
  - {skill: Exotic Skill, field: Animal Handling, points: 40}
  - {skill: Medicine, field: Veterinary, points: 40}
  - {skill: Provoke, points: 20}
  - {skill: Know, field: Smart Animals, points: 40}

- name: Artist/Icon
  book: EP2
  summary: For a performer or celebrity, who knows how to move an audience.
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Kinesics, points: 20}
  - {skill: Provoke, points: 40}
  - {skill: Know, points: 40, suggested_fields: [Dance, Music, Sculpture]}

- name: Async
  book: EP2
  summary: "For someone with psi: it trains the Psi skill, and the lies that keep it quiet. The Psi
    trait is bought apart."
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Perceive, points: 20}
  - {skill: Psi, points: 40}
  - {skill: Know, points: 40}

- name: Commander
  book: EP2
  summary: For leading others, by argument or by force of will.
  skills:
  - {skill: Interface, points: 20}
  - {skill: Persuade, points: 40}
  - {skill: Provoke, points: 40}
  - {skill: Know, field: Administration, points: 40}

- name: Fighter
  book: EP2
  summary: For holding your own in a fight, with a gun or hand to hand.
  skills:
  - {skill: Fray, points: 20}
  - {skill: Guns, points: 40}
  - {skill: Melee, points: 40}
  - {skill: Know, field: Security Ops, points: 40}

- name: Forensics Specialist
  book: EP2
  summary: For working out what happened from a scene or a body.
  skills:
  - {skill: Medicine, field: Forensics, points: 40}
  - {skill: Perceive, points: 40}
  - {skill: Research, points: 20}
  - {skill: Know, field: Physiology, points: 40}

- name: Jack-of-all-Trades
  book: EP2
  summary: "For breadth: a little shooting, hacking, talking and research."
  skills:
  - {skill: Guns, points: 25}
  - {skill: Infosec, points: 25}
  - {skill: Persuade, points: 25}
  - {skill: Research, points: 25}
  - {skill: Know, points: 40}

- name: Jammer
  book: EP2
  summary: For running bots and vehicles from afar, and keeping them in repair.
  skills:
  - {skill: Hardware, field: Robotics, points: 40}
  - {skill: Interface, points: 20}
  - {skill: Pilot, points: 40}
  - {skill: Know, field: Bot Models, points: 40}

- name: Networker
  book: EP2
  summary: For making contacts and getting your way with them.
  skills:
  - {skill: Deceive, points: 30}
  - {skill: Persuade, points: 40}
  - {skill: Provoke, points: 30}
  - {skill: Know, field: Rep Nets, points: 40}

- name: Paramedic
  book: EP2
  summary: For giving first aid while the shooting goes on.
  skills:
  - {skill: Fray, points: 20}
  - {skill: Kinesics, points: 40}
  - {skill: Medicine, field: Paramedic, points: 40}
  - {skill: Know, field: Emergency Services, points: 40}

- name: Pilot
  book: EP2
  summary: For flying or driving two kinds of craft, and servicing them.
  skills:
  - {skill: Hardware, points: 30}
  - {skill: Pilot, points: 30}
  - {skill: Pilot, points: 40}
  - {skill: Know, field: Flight Crew Ops, points: 40}

- name: Rogue
  book: EP2
  summary: For a thief or swindler, who sneaks and lies.
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Fray, points: 20}
  - {skill: Infiltrate, points: 40}
  - {skill: Know, points: 40}

- name: Slacker
  book: EP2
  summary: For someone who lives on the mesh, and gets by on wit.
  skills:
  - {skill: Interface, points: 40}
  - {skill: Persuade, points: 30}
  - {skill: Research, points: 30}
  - {skill: Know, points: 40}

- name: Spacer
  book: EP2
  summary: For life aboard ships and stations, where you float and fix things.
  skills:
  - {skill: Free Fall, points: 40}
  - {skill: Hardware, points: 40, suggested_fields: [Electronics, Industrial, Robotics]}
  - {skill: Interface, points: 20}
  - {skill: Know, points: 40, suggested_fields: [Astronomy, Flight Crew Ops, Gas Mining]}

- name: Student
  book: EP2
  summary: For someone still in training, who is handy with devices and sources.
  skills:
  - {skill: Interface, points: 40}
  - {skill: Program, points: 20}
  - {skill: Research, points: 40}
  - {skill: Know, points: 40}

- name: Survivalist
  book: EP2
  summary: "For living rough: shooting, patching wounds and getting by in the wild."
  skills:
  - {skill: Guns, points: 40}
  - {skill: Medicine, field: Paramedic, points: 30}
  - {skill: Survival, points: 30}
  - {skill: Know, points: 40}
