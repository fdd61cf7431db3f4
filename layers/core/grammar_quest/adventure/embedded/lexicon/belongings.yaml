# Things that a character can't use without having. Each list is one kind, and any of its words stands for
# the rest. What anyone might carry (clothes, a bag, a knife, a coin) is assumed, and so is not listed.

GEAR: >-
  SWORD, AXE, BOW, POLEARM, MACE, SHIELD, WAND, POTION, CHARM, KEY, LOCKPICK, ROPE, LAMP, DIGGER, INSTRUMENT,
  MOUNT, BOAT, LADDER, SPYGLASS, RETINUE, FIREARM
SWORD: >-
  sword, longsword, shortsword, greatsword, broadsword, sabre, saber, rapier, scimitar, cutlass, katana,
  excalibur
AXE: axe, ax, battleaxe, greataxe, hatchet
BOW: bow, longbow, shortbow, crossbow, arrow, quiver, sling, slingshot
POLEARM: spear, lance, halberd, trident, javelin, harpoon, battering ram
MACE: mace, warhammer, hammer, sledgehammer, flail
SHIELD: shield, buckler
WAND: wand, magic staff, wizard 's? staff, spellbook, spell book, scroll, grimoire
POTION: potion, elixir, antidote, vial
CHARM: >-
  ring|cloak|boots|staff of invisibility|power|flying|speed|fire|wishes, amulet, talisman, crystal ball,
  magic|magical|enchanted|flying|invisibility ring|carpet|cloak|boots|orb|mirror|bean|stone|broom
KEY: key, keyring
LOCKPICK: lockpick, lock pick, thief tool, crowbar
ROPE: rope, grappling hook, lasso
LAMP: lantern, torch, lamp, flashlight
DIGGER: shovel, spade, pickaxe
INSTRUMENT: lute, flute, harp, fiddle, violin, guitar, trumpet, bagpipes, lyre
MOUNT: horse, steed, pony, stallion, mare, warhorse, unicorn, dragon, griffin, pegasus
BOAT: boat, canoe, rowboat, ship
LADDER: ladder
SPYGLASS: spyglass, telescope
RETINUE: army, soldier, servant, minion, bodyguard
FIREARM: gun, pistol, musket, rifle, revolver, shotgun, blaster, cannon, catapult

OWNED_GEAR: my|our ~ GEAR ., take|pull|get|whip out THE ~ GEAR ., take|pull|get THE ~ GEAR FROM_MY_BAG
FROM_MY_BAG: out? of|from MY bag|pocket|pack|backpack|belt
GEAR_IN_USE: >-
  OWNED_GEAR, HANDLE his|her|the|a|an ~ GEAR .,
  open|unlock|hit|strike|attack|cut|chop|break|smash|shoot|stab|slash|kill|slay|block|dig|blast|zap ... with THE ~ GEAR .
HANDLE: >-
  use, blow, strum, wield, swing, draw, unsheathe, brandish, wave, fire, shoot, aim, load, drink, raise, ride,
  insert, activate
ACQUIRE: take, pick, grab, find, buy, borrow, steal, make, build, craft, snatch, seize, carve
