# Players say these names, which the SRD leaves out. Its licence does not cover them, so they stand apart.
name: Wizards' names
spells:
  - {name: Acid Arrow, aliases: [Melf's Acid Arrow]}
  - {name: Arcane Hand, aliases: [Bigby's Hand]}
  - {name: Arcane Sword, aliases: [Mordenkainen's Sword]}
  - {name: Arcanist's Magic Aura, aliases: [Nystul's Magic Aura]}
  - {name: Black Tentacles, aliases: [Evard's Black Tentacles]}
  - {name: Faithful Hound, aliases: [Mordenkainen's Faithful Hound]}
  - {name: Floating Disk, aliases: [Tenser's Floating Disk]}
  - {name: Freezing Sphere, aliases: [Otiluke's Freezing Sphere]}
  - {name: Hideous Laughter, aliases: [Tasha's Hideous Laughter]}
  - {name: Instant Summons, aliases: [Drawmij's Instant Summons]}
  - {name: Irresistible Dance, aliases: [Otto's Irresistible Dance]}
  - {name: Magnificent Mansion, aliases: [Mordenkainen's Magnificent Mansion]}
  - {name: Private Sanctum, aliases: [Mordenkainen's Private Sanctum]}
  - {name: Resilient Sphere, aliases: [Otiluke's Resilient Sphere]}
  - {name: Secret Chest, aliases: [Leomund's Secret Chest]}
  - {name: Telepathic Bond, aliases: [Rary's Telepathic Bond]}
  - {name: Tiny Hut, aliases: [Leomund's Tiny Hut]}
