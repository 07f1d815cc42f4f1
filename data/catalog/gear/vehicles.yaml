# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Improved Handling
  book: EP2
  category: vehicle hardware
  summary: A vehicle with it is piloted at +10.
  complexity: moderate
  gp: 2
  bonuses:
  - {value: 10, when: in that vehicle, to: [Pilot]}

- name: Life Support
  book: EP2
  category: vehicle hardware
  summary: Two days of air and warmth for a vehicle's passengers. Longer costs more.
  complexity: minor
  gp: 1

- name: Ram Plate
  book: EP2
  category: vehicle hardware
  summary: Adds 2d10 to the damage of ramming.
  complexity: moderate
  gp: 2
  restricted: true

- name: Flying Car
  book: EP2
  category: vehicle
  summary: Takes four by road or by air, in low gravity.
  complexity: major
  gp: 3

- name: Microlight
  book: EP2
  category: vehicle
  summary: A wing and a propeller for one.
  complexity: moderate
  gp: 2

- name: Portable Plane
  book: EP2
  category: vehicle
  summary: A two-seater that unfolds from a pack in 10 minutes.
  complexity: major
  gp: 3

- name: Small Jet
  book: EP2
  category: vehicle
  summary: Flies six between cities.
  complexity: rare

- name: Utility Helicopter
  book: EP2
  category: vehicle
  summary: Lifts eight, or cargo.
  complexity: rare

- name: Buggy
  book: EP2
  category: vehicle
  summary: Takes four off the road.
  complexity: major
  gp: 3

- name: Cargo Hauler
  book: EP2
  category: vehicle
  summary: A truck for long, empty routes.
  complexity: rare

- name: Cycle
  book: EP2
  category: vehicle
  summary: A motorbike.
  complexity: moderate
  gp: 2

- name: Ground Car
  book: EP2
  category: vehicle
  summary: Takes four by road.
  complexity: major
  gp: 3

- name: Microcar
  book: EP2
  category: vehicle
  summary: A pod for one, on two wheels.
  complexity: moderate
  gp: 2

- name: Rover
  book: EP2
  category: vehicle
  summary: A home for six on eight wheels, with an airlock.
  complexity: rare

- name: GEV
  aliases: [General Exploration Vehicle]
  book: EP2
  category: vehicle
  summary: Takes six gatecrashers on wheels, on legs, under water or through vacuum.
  complexity: rare

- name: Rocket Buggy
  book: EP2
  category: vehicle
  summary: Takes four across a moon, or up to its orbit.
  complexity: major
  gp: 3

- name: Mini-Sub
  book: EP2
  category: vehicle
  summary: Takes four under the sea.
  complexity: rare

- name: Rocket Pack
  book: EP2
  category: vehicle
  summary: A rocket for your back. A biomorph needs heatproof clothes.
  complexity: moderate
  gp: 2

- name: Sled
  book: EP2
  category: vehicle
  summary: Tows two and their gear through microgravity or water.
  complexity: minor
  gp: 1

- name: Thruster Pack
  book: EP2
  category: vehicle
  summary: Gas jets for getting about in microgravity.
  complexity: minor
  gp: 1

- name: Bulk Carrier
  book: EP2
  category: spacecraft
  summary: A spine hung with freight.
  complexity: rare

- name: Corvette
  book: EP2
  category: spacecraft
  summary: A small, fast warship.
  complexity: rare

- name: Courier
  book: EP2
  category: spacecraft
  summary: Crosses the system in days or weeks, on antimatter.
  complexity: rare

- name: Destroyer
  book: EP2
  category: spacecraft
  summary: A great warship that carries 20 fighters.
  complexity: rare

- name: Fighter
  book: EP2
  category: spacecraft
  summary: A short-range gunship, mostly flown by software.
  complexity: rare

- name: Scum Barge
  book: EP2
  category: spacecraft
  summary: A wandering town of thousands.
  complexity: rare

- name: Shuttle (Large)
  book: EP2
  category: spacecraft
  summary: Ferries up to 300 between ground, orbit and nearby habitats.
  complexity: rare

- name: Shuttle (Small)
  aliases: [Shuttle]
  book: EP2
  category: spacecraft
  summary: Ferries up to 20 between ground, orbit and nearby habitats.
  complexity: rare

- name: Transport
  book: EP2
  category: spacecraft
  summary: A liner for passengers and freight.
  complexity: rare
