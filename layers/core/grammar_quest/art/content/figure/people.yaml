detective:
  {build: stocky, skin: "#f8c9a0", hair: "#6a3a28", head: [bald, moustache, round nose], hat: deerstalker,
   wears: {shirt: "#fffdf6", trench coat: , trousers: , shoes: }}
chef:
  {build: round, skin: "#9a5f3e", hair: "#38263b", head: [cropped, thin moustache, round nose], hat: toque,
   wears: {chef's whites: , waist apron: , striped trousers: , shoes: "#4a3d52"}}
grandma:
  {build: short, skin: "#f3c596", hair: "#e4e4f0", head: [bun, red glasses, stud],
   wears: {spotted dress: , cardigan: , pearls: , trainers: }}
pirate:
  {build: stocky, skin: "#c98a5b", hair: "#54303a", head: [curls, lashes, hoop], hat: tricorne,
   wears: {sailor's stripes: , pirate's coat: , trousers: "#2ba39e", boots: "#4a3d52"}}
boy:
  {build: child, skin: "#fbd3b4", hair: "#e0702f", head: [spiky, freckles],
   wears: {striped jumper: , jeans: , trainers: "#f5913a"}}
girl:
  {build: child, skin: "#a0623e", hair: "#553645", head: [puffs, lashes], wears: {star dress: , trainers: }}
