# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Breather
  book: EP2
  category: everyday
  summary: A mask that makes carbon dioxide breathable, with a 2-hour tank for where there is none.
  complexity: minor
  gp: 1

- name: Cold Suit
  book: EP2
  category: everyday
  summary: Keeps its wearer alive down to −100 °C.
  complexity: minor
  gp: 1

- name: Ecto
  book: EP2
  category: everyday
  summary: A handheld way onto the mesh for those with no inserts. Mesh actions through it are at
    −10.
  complexity: minor
  gp: 1
  bonuses:
  - {value: -10, when: on the mesh through it, to: [Infosec, Interface, Program, Research]}

- name: Grip Tape
  book: EP2
  category: everyday
  summary: Sticks gear to anything, and peels off again.
  complexity: minor
  gp: 1

- name: Holographic Projector
  book: EP2
  category: everyday
  summary: Shows lifelike 3D images. Within 20 m, Perceive is at +20 to see through them.
  complexity: minor
  gp: 1

- name: Micrograv Shoes
  book: EP2
  category: everyday
  summary: Let you walk in microgravity, on metal or velcro.
  complexity: minor
  gp: 1

- name: Nuclear Battery
  book: EP2
  category: everyday
  summary: Years of power in a tiny package.
  complexity: minor
  gp: 1

- name: Portable Sensor
  book: EP2
  category: everyday
  summary: One sense that you choose, such as lidar or radar, in a device.
  complexity: moderate
  gp: 2

- name: Smart Clothing
  book: EP2
  category: everyday
  summary: Takes any color or cut. As camouflage it is +10 to Infiltrate, or +30 if you keep covered
    and still.
  complexity: minor
  gp: 1
  bonuses:
  - {value: 10, when: as camouflage, to: [Infiltrate]}
  - {value: 30, when: if covered and still, to: [Infiltrate]}

- name: Solar Charger
  book: EP2
  category: everyday
  summary: Folding panels that top up batteries.
  complexity: minor
  gp: 1

- name: Specs
  book: EP2
  category: everyday
  summary: Eyewear with enhanced vision and t-rays, for +10 to Perceive.
  complexity: moderate
  gp: 2
  effects: {perceive: 10}
  duplicates: Enhanced Vision

- name: Standard Battery
  book: EP2
  category: everyday
  summary: Runs a device for some hundreds of hours on a charge.
  complexity: minor
  gp: 1

- name: Tools (Kit)
  aliases: [Tools, Tool Kit]
  book: EP2
  category: everyday
  summary: What one skill needs, small enough to carry.
  complexity: minor
  gp: 1

- name: Tools (Shop)
  book: EP2
  category: everyday
  summary: What one skill needs, filling a large vehicle.
  complexity: moderate
  gp: 2

- name: Tools (Facility)
  book: EP2
  category: everyday
  summary: What one skill needs, filling a building.
  complexity: major
  gp: 3

- name: Utilitool
  book: EP2
  category: everyday
  summary: Becomes nearly any hand tool in 1d6 minutes.
  complexity: minor
  gp: 1

- name: Viewers
  book: EP2
  category: everyday
  summary: Binoculars and a directional microphone, both 50×, for +10 to Perceive far things.
  complexity: moderate
  gp: 2
  bonuses:
  - {value: 10, when: at a distance, to: [Perceive]}

- name: Wireless Energy Transmitter
  book: EP2
  category: everyday
  summary: Powers whatever is within 20 m.
  complexity: minor
  gp: 1

- name: Breadcrumb System
  book: EP2
  category: comms
  summary: Drops a mote every 25 m, so that you stay meshed and can find the way back.
  complexity: minor
  gp: 1

- name: Emergency Distress Beacon
  book: EP2
  category: comms
  summary: Calls for help for years on end, and cannot listen.
  complexity: minor
  gp: 1

- name: Laser/Microwave Link (Micro)
  book: EP2
  category: comms
  summary: A beam to someone in sight within 500 m, which only a body in its path can tap.
  complexity: minor
  gp: 1

- name: Laser/Microwave Link (Small)
  book: EP2
  category: comms
  summary: A beam to someone in sight, over 50 km of air or 500 km of space.
  complexity: moderate
  gp: 2

- name: Mission Recorder
  book: EP2
  category: comms
  summary: Keeps a copy of the team's logs and feeds for whoever comes looking.
  complexity: minor
  gp: 1

- name: Radio Booster
  book: EP2
  category: comms
  summary: Relays nearby radios to 25 km in a city, or 250 km in the open.
  complexity: minor
  gp: 1

- name: Satnet-in-a-Can
  book: EP2
  category: comms
  summary: Puts 32 satellites over a world of up to 2 g, for positioning, pictures and relays in 1–2
    days.
  complexity: major
  gp: 3

- name: Neutrino Receiver
  book: EP2
  category: comms
  summary: Picks up neutrino signals, such as an emergency farcast. It sends nothing.
  complexity: major
  gp: 3

- name: Neutrino Transceiver
  book: EP2
  category: comms
  summary: Talks through anything across 100 AU, given a power plant.
  complexity: rare

- name: Miniature Radio Farcaster
  book: EP2
  category: comms
  summary: A radio that only its entangled partners can decode. It can't be fabbed.
  complexity: moderate
  gp: 2

- name: QE Comm
  book: EP2
  category: comms
  summary: Talks at once over any distance, for as long as its qubits last. It can't be fabbed.
  complexity: minor
  gp: 1

- name: Emergency Reservoir
  book: EP2
  category: comms
  summary: Qubits for a minute of video or an hour of speech.
  complexity: moderate
  gp: 2

- name: Qubit Reservoir
  book: EP2
  category: comms
  summary: Qubits for 10 hours of video or 100 of speech.
  complexity: major
  gp: 3

- name: Fiberoptic Cable
  book: EP2
  category: mesh hardware
  summary: A link that nobody can jam or sniff.
  complexity: minor
  gp: 1

- name: Motes
  book: EP2
  category: mesh hardware
  summary: 500 specks with cameras and microphones, which make a mesh where they are scattered.
  complexity: minor
  gp: 1

- name: Host
  book: EP2
  category: mesh hardware
  summary: A computer with room for one infomorph.
  complexity: minor
  gp: 1

- name: Server
  book: EP2
  category: mesh hardware
  summary: A fixed computer with room for simulspaces and many infomorphs.
  complexity: moderate
  gp: 2

- name: Enhanced Server
  book: EP2
  category: mesh hardware
  summary: A server that is hacked at −10.
  complexity: major
  gp: 3

- name: Specialized Server
  book: EP2
  category: mesh hardware
  summary: A server that gives +10 to one kind of skill test.
  complexity: major
  gp: 3
  bonuses:
  - {value: 10, when: at what it was built for, to: [Technical, Know]}

- name: Brainprint Scanner
  book: EP2
  category: espionage
  summary: A cap that tells in 5 minutes whose ego this is.
  complexity: minor
  gp: 1

- name: Bugzapper Strips
  book: EP2
  category: espionage
  summary: Line three doorways, and do DV 3d10 to any swarm that crosses.
  complexity: moderate
  gp: 2

- name: Chameleon Cloak
  book: EP2
  category: espionage
  summary: "+10 to Infiltrate, or +30 if you keep covered and still. It hides heat for an hour, and
    never fools radar."
  complexity: moderate
  gp: 2
  bonuses:
  - {value: 10, when: as camouflage, to: [Infiltrate]}
  - {value: 30, when: if covered and still, to: [Infiltrate]}

- name: Covert Operations Tool
  aliases: [COT]
  book: EP2
  category: espionage
  summary: "Cuts small holes and mends them, picks locks, and has Hardware: Electronics 60 for
    electronic ones."
  complexity: major
  gp: 3
  restricted: true

- name: Cuffband
  book: EP2
  category: espionage
  summary: Remote-controlled restraints that can give a DV 1d6 shock.
  complexity: minor
  gp: 1

- name: Dazzler Device
  book: EP2
  category: espionage
  summary: A mounted laser that blinds cameras within 200 m. Shells make a REF Check or see at −30.
  complexity: moderate
  gp: 2

- name: Disabler
  book: EP2
  category: espionage
  summary: Shuts a cyberbrained morph down through its access jack.
  complexity: moderate
  gp: 2
  restricted: true

- name: Fiber Eye
  book: EP2
  category: espionage
  summary: A camera on 5 m of steerable cable, for looking under doors.
  complexity: minor
  gp: 1

- name: Gray Box
  book: EP2
  category: espionage
  summary: Plugs into an isolated device and quietly puts it on the mesh.
  complexity: minor
  gp: 1

- name: ID Scanner
  book: EP2
  category: espionage
  summary: Reads a nanotat and looks its owner up.
  complexity: minor
  gp: 1

- name: Invisibility Cloak
  book: EP2
  category: espionage
  summary: Perceive is at −60 to find you, and attacks on you are blind. You can't sense on the
    bands that you hide from.
  complexity: major
  gp: 3
  restricted: true
  bonuses:
  - {value: -60, when: to find them, to: [Perceive], against: true}

- name: Microbug
  book: EP2
  category: espionage
  summary: A 1 mm camera, microphone and tracker that holds 100 hours.
  complexity: minor
  gp: 1

- name: Prisoner Mask
  book: EP2
  category: espionage
  summary: A hood that takes away sight, hearing and the mesh.
  complexity: minor
  gp: 1

- name: Privacy Pod
  book: EP2
  category: espionage
  summary: A tent for six that no sound, signal or swarm gets through, with a day's air.
  complexity: major
  gp: 3

- name: Psi Jammer
  book: EP2
  category: espionage
  summary: Ranged sleights within 20 m are at −30.
  complexity: moderate
  gp: 2

- name: Quantum Computer
  book: EP2
  category: espionage
  summary: What codebreaking takes.
  complexity: major
  gp: 3

- name: Ripper
  book: EP2
  category: espionage
  summary: Every 5 turns it kills motes within 20 m, and does DV 3d10 to swarms.
  complexity: moderate
  gp: 2
  restricted: true

- name: Shroud
  book: EP2
  category: espionage
  summary: A robe that hides your face, gait, heat, scent and signals.
  complexity: moderate
  gp: 2
  restricted: true

- name: Traction Pads
  book: EP2
  category: espionage
  summary: Gecko grips for hands, knees and feet, for +30 to climb.
  complexity: moderate
  gp: 2
  bonuses:
  - {value: 30, when: when climbing, to: [Athletics]}

- name: White Noise Machine
  book: EP2
  category: espionage
  summary: Keeps a conversation from microphones and bystanders.
  complexity: minor
  gp: 1

- name: X-Ray Emitter
  book: EP2
  category: espionage
  summary: Lets enhanced vision look through walls and boxes.
  complexity: minor
  gp: 1

- name: Blue Box
  book: EP2
  category: exploration
  summary: "Controls a pandora gate, after an hour's Hardware: Electronics at −10."
  complexity: rare

- name: Mapping Missile
  book: EP2
  category: exploration
  summary: Charts a whole planet from orbit in 1–2 days, down to 100 m.
  complexity: moderate
  gp: 2

- name: Scout Missile
  book: EP2
  category: exploration
  summary: Surveys 5 km around or 10 km ahead in 20 minutes, with Perceive 60.
  complexity: moderate
  gp: 2

- name: Disassembly Tools
  book: EP2
  category: salvage
  summary: A mule-load of torches, cutters and jaws for stripping wrecks.
  complexity: moderate
  gp: 2

- name: Superthermite Charges
  aliases: [Superthermite, Superthermite Charge]
  book: EP2
  category: salvage
  summary: "Each does DV 6d10+10. Shaped with Hardware: Demolitions, it does triple one way and a
    third the others."
  complexity: major
  gp: 3
  restricted: true
  unit: use
  lot: 5

- name: Adaptive Interface
  book: EP2
  category: science
  summary: Plugs into unknown technology and studies it for an hour or more, with Interface 60.
  complexity: major
  gp: 3

- name: Fractal Gloves
  book: EP2
  category: science
  summary: Fractal digits and nanoscopic vision that you can take off.
  complexity: moderate
  gp: 2

- name: Pocket Lab
  book: EP2
  category: science
  summary: "Tells what a sample is made of, with Know: Chemistry 60."
  complexity: moderate
  gp: 2

- name: Portable SolArchive
  book: EP2
  category: science
  summary: Lets you Research one subject with no mesh.
  complexity: minor
  gp: 1

- name: Specimen Container
  book: EP2
  category: science
  summary: Keeps a sample in any conditions, and lets no signal out.
  complexity: minor
  gp: 1

- name: Electrogravitics Net
  aliases: [Safety Net]
  book: EP2
  category: survival
  summary: Takes 50 m off one fall, and then charges for 4 hours.
  complexity: minor
  gp: 1

- name: Electronic Rope
  book: EP2
  category: survival
  summary: 50 m of rope that moves on command and bears 250 kg.
  complexity: minor
  gp: 1

- name: Emergency Bubble
  book: EP2
  category: survival
  summary: Inflates in a turn, and keeps four alive in vacuum for a week.
  complexity: major
  gp: 3

- name: Pressure Tent
  book: EP2
  category: survival
  summary: An airtight shelter for four that is up in 3 turns.
  complexity: moderate
  gp: 2

- name: Smart Anchors
  book: EP2
  category: survival
  summary: A harness that shoots six 10 m lines to stop a fall or a drift.
  complexity: minor
  gp: 1

- name: Spindle
  book: EP2
  category: survival
  summary: 250 m of hair-thin cable that bears 5 tonnes, and a fabber that makes more.
  complexity: moderate
  gp: 2

- name: Spindle Climber
  book: EP2
  category: survival
  summary: Shoots a spindle's cable 50 m, and winches 250 kg up it at 12 m a turn.
  complexity: minor
  gp: 1

- name: Ego Bridge
  book: EP2
  category: nanotech
  summary: Moves an ego into or out of a biological brain.
  complexity: moderate
  gp: 2

- name: Healing Spray
  book: EP2
  category: nanotech
  summary: One use heals a biomorph of 1d10 damage an hour for 12 hours.
  complexity: minor
  gp: 1
  unit: use
  treatment: Healing spray

- name: Healing Vat
  book: EP2
  category: nanotech
  summary: A tank that mends nearly any living biomorph, and installs ware.
  complexity: major
  gp: 3
  treatment: Healing vat

- name: Med Scanner
  book: EP2
  category: nanotech
  summary: Diagnoses a biomorph in a minute, with Medicine 60.
  complexity: minor
  gp: 1

- name: Nanodetector
  book: EP2
  category: nanotech
  summary: Finds nanobots in the air at 40, or at 70 if a swarm is active.
  complexity: minor
  gp: 1

- name: Repair Spray
  book: EP2
  category: nanotech
  summary: One use repairs a shell of 1d10 damage an hour for 12 hours.
  complexity: minor
  gp: 1
  unit: use
  treatment: Repair spray

- name: General Hive
  book: EP2
  category: nanotech
  summary: Makes and replenishes any swarm that it has the blueprint of.
  complexity: major
  gp: 3

- name: Specialized Hive
  book: EP2
  category: nanotech
  summary: Makes and replenishes one kind of swarm of Minor complexity.
  complexity: moderate
  gp: 2

- name: Specialized Hive (Moderate Swarm)
  book: EP2
  category: nanotech
  summary: Makes and replenishes one kind of swarm of Moderate complexity.
  complexity: major
  gp: 3

- name: Small Fabber
  book: EP2
  category: fabber
  summary: Prints very small things, up to 2 liters.
  complexity: minor
  gp: 1

- name: Medium Fabber
  book: EP2
  category: fabber
  summary: Prints small things, up to 40 liters.
  complexity: moderate
  gp: 2

- name: Large Fabber
  book: EP2
  category: fabber
  summary: Prints medium things, up to 80 liters. It is too big to carry.
  complexity: major
  gp: 3

- name: Minifac
  book: EP2
  category: fabber
  summary: A factory that prints shells, vehicles and more.
  complexity: rare

- name: Autocook
  book: EP2
  category: fabber
  summary: Feeds three from any biomass. One that cooks well costs more.
  complexity: minor
  gp: 1

- name: Specialized Fabber
  book: EP2
  category: fabber
  summary: Prints one kind of item and nothing else.
  complexity: minor
  gp: 1

- name: Cleaner Swarm
  aliases: [Cleaner Nanoswarm]
  book: EP2
  category: swarm
  summary: Removes dirt, toxins and forensic traces.
  complexity: minor
  gp: 1

- name: Disassembler Swarm
  aliases: [Disassembler Nanoswarm]
  book: EP2
  category: swarm
  summary: Eats what it is told to at DV 1d6 a turn, armor included.
  complexity: moderate
  gp: 2
  restricted: true

- name: Engineer Swarm
  book: EP2
  category: swarm
  summary: Slowly builds, digs and seals.
  complexity: minor
  gp: 1

- name: Fixer Swarm
  aliases: [Fixer Nanoswarm]
  book: EP2
  category: swarm
  summary: Repairs 1d10 damage an hour, and after that a wound a day.
  complexity: moderate
  gp: 2
  treatment: Fixers

- name: Gardener Swarm
  book: EP2
  category: swarm
  summary: Tends plants, or strips them.
  complexity: minor
  gp: 1

- name: Guardian Swarm
  aliases: [Guardian Nanoswarm]
  book: EP2
  category: swarm
  summary: Fights other swarms, at DV 1d10 a turn to both sides.
  complexity: moderate
  gp: 2

- name: Protean Swarm
  aliases: [Protean Nanoswarm]
  book: EP2
  category: swarm
  summary: Builds one set item out of its surroundings, and costs what that item does.

- name: Pusher Swarm
  book: EP2
  category: swarm
  summary: Doses up to five biomorphs with a drug or toxin, which is bought apart.
  complexity: minor
  gp: 1
  restricted: true

- name: Saboteur Swarm
  aliases: [Saboteur Nanoswarm]
  book: EP2
  category: swarm
  summary: Has an even chance to wound a machine every WT turns, whatever its armor.
  complexity: moderate
  gp: 2
  restricted: true

- name: Scout Swarm
  aliases: [Scout Nanoswarm]
  book: EP2
  category: swarm
  summary: "Maps a place and reads two weeks of traces, with Medicine: Forensics 60."
  complexity: minor
  gp: 1

- name: Spy Swarm
  aliases: [Spy Nanoswarm, Smart Dust]
  book: EP2
  category: swarm
  summary: An unseen cloud that watches and listens, with Perceive 60.
  complexity: minor
  gp: 1

- name: Taggant Swarm
  aliases: [Taggant Nanoswarm]
  book: EP2
  category: swarm
  summary: Marks all that it touches, so that it can be traced.
  complexity: minor
  gp: 1
