# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: AR Illusion App
  aliases: [AR Illusion]
  book: EP2
  category: app
  summary: Makes convincing fakes in augmented reality.
  complexity: moderate
  gp: 2
  digital: true

- name: Biometric Matcher App
  aliases: [Biometric Matcher]
  book: EP2
  category: app
  summary: Searches feeds for a face, a voice or a gait.
  complexity: minor
  gp: 1
  digital: true

- name: Crypto App
  aliases: [Crypto]
  book: EP2
  category: app
  summary: Encrypts and decrypts.
  complexity: minor
  gp: 1
  digital: true

- name: Exploit App
  aliases: [Exploit]
  book: EP2
  category: app
  summary: What you need to hack a system.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Firewall App
  aliases: [Firewall]
  book: EP2
  category: app
  summary: Keeps intruders out. Every device has one.
  complexity: minor
  gp: 1
  digital: true

- name: Lockbox App
  aliases: [Lockbox]
  book: EP2
  category: app
  summary: A cage for an infomorph.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Psychosurgery App
  aliases: [Psychosurgery]
  book: EP2
  category: app
  summary: What you need to edit a mind.
  complexity: moderate
  gp: 2
  digital: true

- name: Sniffer App
  aliases: [Sniffer]
  book: EP2
  category: app
  summary: Listens in on traffic between systems.
  complexity: moderate
  gp: 2
  digital: true

- name: Spoofer App
  aliases: [Spoofer]
  book: EP2
  category: app
  summary: Forges signals and mesh IDs.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: TacNet App
  aliases: [TacNet]
  book: EP2
  category: app
  summary: Pools a team's maps, senses and health. It gives +10 to Perceive against surprise.
  complexity: moderate
  gp: 2
  digital: true
  effects: {surprise: 10}

- name: Tracker App
  aliases: [Tracker]
  book: EP2
  category: app
  summary: Follows a connection back to its source.
  complexity: moderate
  gp: 2
  digital: true

- name: VPN App
  aliases: [VPN]
  book: EP2
  category: app
  summary: A private channel, which is sniffed at −30.
  complexity: minor
  gp: 1
  digital: true

- name: XP
  book: EP2
  category: app
  summary: A recording of what someone else felt. Sought-after ones cost more.
  complexity: minor
  gp: 1
  digital: true

- name: Bedlam
  book: EP2
  category: scorcher
  summary: Floods a digital mind with horrors, for SV 1d10 and 1d6 a superior.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Cauterizer
  book: EP2
  category: scorcher
  summary: Does DV 1d10+5 and 1d6 a superior through a cyberbrain, or DV 3d10 to an infomorph.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Nightmare
  book: EP2
  category: scorcher
  summary: A digital mind makes a WIL Check, or takes SV 1d6 and panics for 1d6 minutes.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Spasm
  book: EP2
  category: scorcher
  summary: A digital mind is stunned by pain, and incapacitated too if it fails a WIL Check.
  complexity: moderate
  gp: 2
  restricted: true
  digital: true

- name: Bot/Vehicle ALI
  book: EP2
  category: ALI
  summary: Drives one bot or vehicle by itself.
  complexity: moderate
  gp: 2
  digital: true

- name: Device ALI
  book: EP2
  category: ALI
  summary: Runs one device, or helps you to.
  complexity: moderate
  gp: 2
  digital: true

- name: Kaos ALI
  book: EP2
  category: ALI
  summary: Breaks into systems to wreck and distract.
  complexity: major
  gp: 3
  restricted: true
  digital: true

- name: Monitor ALI
  book: CO
  category: ALI
  summary: Rides along with someone and reports on them.
  complexity: moderate
  gp: 2
  digital: true

- name: Muse
  book: EP2
  category: ALI
  summary: A lifelong assistant and confidant.
  complexity: moderate
  gp: 2
  digital: true

- name: Security ALI
  book: EP2
  category: ALI
  summary: Stands guard over a system.
  complexity: moderate
  gp: 2
  digital: true

- name: Sentry ALI
  book: EP2
  category: ALI
  summary: Stands guard over a place, and shoots.
  complexity: major
  gp: 3
  restricted: true
  digital: true
