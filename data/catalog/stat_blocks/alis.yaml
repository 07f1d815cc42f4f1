# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

# A * stands for the field that suits what the ALI runs, or for that thing's name.

- name: Bot/Vehicle ALI
  book: EP2
  summary: Drives one bot or vehicle by itself.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Fray: 30, Guns: 30, 'Hardware: *': 20, Infosec: 20, Interface: 30, 'Know: * Specs': 80,
    Perceive: 40, 'Pilot: *': 60, Research: 20}
  specializations: {'Hardware: *': '*', 'Pilot: *': '*'}
  rules:
  - It can't default to a skill that it lacks.

- name: Device ALI
  book: EP2
  summary: Runs one device, or helps you to.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {'Hardware: Electronics': 20, Infosec: 20, Interface: 30, 'Know: * Specs': 80, 'Know: * Usage': 80,
    Perceive: 20, Program: 30, Research: 20}
  specializations: {'Hardware: Electronics': '*', Interface: '*', Program: '*'}
  rules:
  - It can't default to a skill that it lacks.

- name: Kaos ALI
  book: EP2
  summary: Breaks into systems to wreck and distract.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Guns: 40, 'Hardware: Electronics': 40, Infosec: 60, Interface: 40, 'Know: Security Systems': 80,
    Perceive: 30, Program: 40, Research: 30}
  rules:
  - It can't default to a skill that it lacks.

- name: Muse
  book: EP2
  summary: A lifelong assistant and confidant.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 15, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {'Hardware: Electronics': 30, Infosec: 30, Interface: 60, 'Know: Accounting': 60,
    'Know: Psychology': 60, 'Medicine: Psychosurgery': 30, Perceive: 30, Program: 30, Research: 30}
  rules:
  - It can't default to a skill that it lacks.
  - It has one more Know skill, at 40.

- name: Security ALI
  book: EP2
  summary: Stands guard over a system.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Guns: 30, 'Hardware: Electronics': 30, Infosec: 60, Interface: 40, 'Know: Security Systems': 80,
    Perceive: 30, Program: 30, Research: 20}
  rules:
  - It can't default to a skill that it lacks.

- name: Sentry ALI
  book: EP2
  summary: Stands guard over a place, and shoots.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Fray: 30, Guns: 60, 'Hardware: *': 30, Interface: 30, Kinesics: 40, 'Know: * Specs': 80,
    'Know: Security Ops': 80, Perceive: 40, 'Pilot: *': 40, Provoke: 30}
  rules:
  - It can't default to a skill that it lacks.

- name: Monitor ALI
  book: CO
  summary: Rides along with someone and reports on them.
  category: ALI
  kind: info
  wound_threshold: 4
  durability: 20
  death_rating: 40
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Infosec: 30, Interface: 30, Kinesics: 30, 'Know: Psychology': 60, 'Know: Surveillance': 60,
    'Medicine: Psychosurgery': 30, Perceive: 60, Provoke: 30, Research: 30}
  rules:
  - It can't default to a skill that it lacks.
