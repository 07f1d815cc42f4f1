# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Dino Pet
  book: EP2
  category: creature
  summary: A little dinosaur, bred for company.
  complexity: minor
  gp: 1

- name: Fur Coat
  book: EP2
  category: creature
  summary: A garment that is alive.
  complexity: minor
  gp: 1

- name: Pollinator Swarm
  book: EP2
  category: creature
  summary: Garden bees, now and then bred to guard or kill.
  complexity: minor
  gp: 1

- name: Space Roach
  book: EP2
  category: creature
  summary: A bright, dog-sized insect that tidies up.
  complexity: minor
  gp: 1

- name: Squidling
  book: EP2
  category: creature
  summary: A pet squid that breathes air and jets about in microgravity.
  complexity: minor
  gp: 1

- name: Guard Dog
  book: EP2
  category: creature
  summary: A smart dog for security work.
  complexity: minor
  gp: 1

- name: Police Baboon
  book: EP2
  category: creature
  summary: A fierce smart ape of the Martian police.
  complexity: minor
  gp: 1

- name: Rust Hound
  book: EP2
  category: creature
  summary: A tracking dog that can live outdoors on Mars.
  complexity: minor
  gp: 1

- name: Smart Hawk
  book: EP2
  category: creature
  summary: A bird of prey that scouts and follows.
  complexity: minor
  gp: 1

- name: Smart Monkey
  book: EP2
  category: creature
  summary: A helper with light fingers.
  complexity: minor
  gp: 1

- name: Smart Raccoon
  book: EP2
  category: creature
  summary: A helper with clever paws.
  complexity: minor
  gp: 1

- name: Smart Rat
  book: EP2
  category: creature
  summary: A helper that fits in a pocket.
  complexity: minor
  gp: 1

- name: Swarm Cat
  book: EP2
  category: creature
  summary: A scum-bred cat, each one an oddity.
  complexity: minor
  gp: 1

- name: Clown Sprite
  book: EP2
  category: creature
  summary: A playful flying alien from Echo.
  complexity: rare

- name: Hexanewt
  book: EP2
  category: creature
  summary: A six-limbed alien mimic from Droplet.
  complexity: rare
