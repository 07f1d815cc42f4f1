# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Anonymizer
  book: EP2
  category: mesh service
  summary: A month behind a proxy that hides your mesh ID.
  complexity: minor
  gp: 1
  digital: true

- name: Archive
  book: EP2
  category: mesh service
  summary: A month's +10 to Research in one subject.
  complexity: minor
  gp: 1
  digital: true
  bonuses:
  - {value: 10, when: in its subject, to: [Research]}

- name: Data Broker
  book: EP2
  category: mesh service
  summary: A month's +10 to Research into one group of people.
  complexity: minor
  gp: 1
  digital: true
  bonuses:
  - {value: 10, when: into its people, to: [Research]}

- name: Private Sensor Feed
  book: EP2
  category: mesh service
  summary: A month's +10 to Perceive when you watch one neighborhood.
  complexity: minor
  gp: 1
  digital: true
  bonuses:
  - {value: 10, when: in its area, to: [Perceive]}

- name: Private Server
  book: EP2
  category: mesh service
  summary: A month on a server that you run, with room for simulspace and 50 infomorphs.
  complexity: minor
  gp: 1
  digital: true

- name: Private Server (Managed)
  book: EP2
  category: mesh service
  summary: A month on a private server that others run for you.
  complexity: moderate
  gp: 2
  digital: true

- name: Private Server Partition
  book: EP2
  category: mesh service
  summary: A month's safe lodging for one infomorph.
  complexity: minor
  gp: 1
  digital: true

- name: Simulspace
  book: EP2
  category: mesh service
  summary: A month's entry to one virtual world.
  complexity: minor
  gp: 1
  digital: true

- name: Bot/Vehicle Rental
  book: EP2
  category: service
  summary: A week's use of a bot or vehicle. You pay for what you break.
  complexity: minor
  gp: 1
  digital: true

- name: Dead Zone Map
  book: EP2
  category: service
  summary: Where the sensors of one neighborhood don't reach.
  complexity: minor
  gp: 1
  digital: true

- name: Egocasting
  book: EP2
  category: service
  summary: One farcast of your ego. Distance and haste cost more.
  complexity: moderate
  gp: 2
  digital: true

- name: Fake Ego ID
  aliases: [Fake ID]
  book: EP2
  category: service
  summary: A false identity, with 10 rep in one network.
  complexity: major
  gp: 3
  restricted: true
  digital: true

- name: Healing Service
  book: EP2
  category: service
  summary: One day in someone's healing vat.
  complexity: minor
  gp: 1
  digital: true
  treatment: Healing vat

- name: License
  book: EP2
  category: service
  summary: Leave to do one restricted thing, after a background check.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Morph Storage
  book: EP2
  category: service
  summary: A week's safekeeping for a morph.
  complexity: minor
  gp: 1
  digital: true

- name: Privacy Suite
  book: EP2
  category: service
  summary: An hour in a room that nobody watches.
  complexity: minor
  gp: 1
  digital: true

- name: Professional Service
  book: EP2
  category: service
  summary: An expert does one job for you. Hard jobs cost more.
  complexity: moderate
  gp: 2
  digital: true

- name: Psychosurgery Session
  book: EP2
  category: service
  summary: An hour of therapy for stress and trauma.
  complexity: minor
  gp: 1
  digital: true

- name: Recovery Bond
  book: EP2
  category: service
  summary: If you die, an agent goes after your stack as far as is safe and lawful.
  complexity: major
  gp: 3
  digital: true

- name: Recovery Bond (Hazardous)
  book: EP2
  category: service
  summary: If you die, a team goes after your stack whatever it takes.
  complexity: rare
  digital: true

- name: Space Travel
  book: EP2
  category: service
  summary: A short hop by spacecraft. Longer ones cost more.
  complexity: moderate
  gp: 2
  digital: true
