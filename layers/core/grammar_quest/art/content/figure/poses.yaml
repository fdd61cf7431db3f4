# Stances
standing:
  legs: &upright [{thigh: -2, shin: -2, turned_out: true}, {thigh: 2, shin: 2}]
  near: &near-down {elbow: [-62, -66], wrist: [-62, -22]}
  far: &far-down {elbow: [60, -68], wrist: [70, -28], hand: open}
  idle_arms: true
walking:
  legs: [{thigh: -12, shin: -32, foot: 20}, {thigh: 26, shin: 14, foot: -12}]
  lean: 3
  near: {elbow: [-70, -72], wrist: [-76, -30]}
  far: {elbow: [54, -58], wrist: [90, -46]}
  idle_arms: true
running:
  legs: [{thigh: -28, shin: -98, foot: 84}, {thigh: 72, shin: 2, foot: -10}]
  stretch: 1.1
  lean: 14
  nod: -9
  near: {elbow: [-94, -92], wrist: [-88, -46]}
  far: {elbow: [68, -56], wrist: [100, -98]}
  idle_arms: true
jumping:
  legs: [{thigh: 8, shin: -84, foot: 70}, {thigh: 74, shin: -34, foot: 34}]
  stretch: 1.1
  lean: -3
  nod: -5
  near: &near-up {elbow: [-94, -108], wrist: [-122, -160], hand: open}
  far: &far-up {elbow: [94, -108], wrist: [124, -160], hand: open}
  idle_arms: true
sitting:
  legs: [{thigh: 88, shin: 0}, {thigh: 90, shin: 6}]
  stretch: 1.3
  seated: true
  near: &near-lap {elbow: [-46, -46], wrist: [2, -32]}
  far: &far-lap {elbow: [54, -58], wrist: [76, -38]}
  idle_arms: true
lounging:
  legs: [{thigh: 90, shin: 91, foot: -84}, {thigh: 130, shin: 50, foot: -6}]
  stretch: 1.15
  seated: true
  room_behind: .72
  lean: -8
  nod: 6
  near: {frame: shoulder, elbow: [-26, 44], wrist: [-30, 90], hand: flat, bend: 76}
  far: {elbow: [58, -62], wrist: [88, -48]}
  idle_arms: true
riding:
  legs: [{thigh: 66, shin: -8}, {thigh: 76, shin: 8}]
  stretch: 1.2
  seated: true
  lean: 8
  nod: -6
  near: {elbow: [0, -56], wrist: [62, -62]}
  far: {elbow: [62, -74], wrist: [94, -78]}
  grip: both
  idle_arms: true
lying:
  legs: [{thigh: 85, shin: 87, foot: -80}, {thigh: 80, shin: 82, foot: -84}]
  room_behind: 0
  lean: -88
  nod: 20
  near: {elbow: [-36, -52], wrist: [-8, -26], hand: flat}
  far: {elbow: [42, -60], wrist: [36, -24]}
  idle_arms: true
kneeling:
  legs: [{thigh: 8, shin: -92, foot: 168}, {thigh: 14, shin: -90, foot: 168}]
  planted: true
  stretch: 1.15
  near: {elbow: [-52, -54], wrist: [-18, -26]}
  far: *far-lap
  idle_arms: true
crouching:
  legs: [{thigh: 96, shin: -38}, {thigh: 104, shin: -34}]
  planted: true
  stretch: 1.2
  seated: true
  lean: 22
  nod: -16
  near: {frame: shoulder, elbow: [-8, 52], wrist: [30, 74]}
  far: {frame: shoulder, elbow: [22, 36], wrist: [40, 64], hand: open}
  idle_arms: true
crawling:
  legs: [{thigh: -18, shin: -92, foot: 168}, {thigh: 20, shin: -92, foot: 168}]
  planted: true
  stretch: 1.2
  lean: 76
  nod: -62
  near: {frame: shoulder, elbow: [-16, 64], wrist: [-12, 118], hand: flat, bend: -76}
  far: {frame: shoulder, elbow: [16, 32], wrist: [40, 60], hand: flat, bend: -44}
bending:
  legs: [{thigh: 14, shin: -16}, {thigh: 30, shin: -4}]
  planted: true
  lean: 62
  nod: -26
  near: {frame: shoulder, elbow: [-38, 36], wrist: [-34, 78]}
  far: {frame: shoulder, elbow: [14, 46], wrist: [36, 84], hand: open}
climbing:
  legs: [{thigh: 14, shin: -4, foot: 10}, {thigh: 104, shin: 0}]
  stretch: 1.1
  lean: 4
  nod: -16
  near: {elbow: [10, -62], wrist: [72, -84]}
  far: {elbow: [100, -120], wrist: [110, -190]}
swimming:
  legs: [{thigh: -92, shin: -116, foot: 160}, {thigh: -76, shin: -88, foot: 140}]
  lean: 80
  nod: -58
  near: {frame: shoulder, elbow: [-30, -66], wrist: [-88, -62], hand: flat}
  far: {frame: shoulder, elbow: [60, 16], wrist: [122, 8], hand: flat}
flying:
  legs: [{thigh: -70, shin: -78, foot: 130}, {thigh: -58, shin: -70, foot: 120}]
  lean: 64
  nod: -54
  near: {frame: shoulder, elbow: [-36, 30], wrist: [-78, 44]}
  far: {frame: shoulder, elbow: [60, -4], wrist: [118, -30]}
falling:
  legs: [{thigh: 72, shin: 36, foot: -34}, {thigh: 128, shin: 96, foot: -92}]
  lean: -40
  nod: 10
  near: {elbow: [-84, -92], wrist: [-120, -128], hand: open}
  far: *far-up
dancing:
  legs: [{thigh: 8, shin: -6, turned_out: true}, {thigh: 76, shin: -22, foot: 38}]
  lean: -10
  nod: 18
  near: {elbow: [-84, -84], wrist: [-122, -104], hand: open}
  far: {elbow: [114, -106], wrist: [134, -170], hand: open}
kicking:
  legs: [{thigh: 2, shin: -6}, {thigh: 58, shin: 74, foot: -52}]
  lean: -12
  nod: 14
  near: {elbow: [-80, -88], wrist: [-112, -58], hand: open}
  far: {elbow: [72, -78], wrist: [108, -94]}
skating:
  legs: [{thigh: -8, shin: -38}, {thigh: 52, shin: -4}]
  planted: true
  lean: 14
  nod: -12
  near: {elbow: [-78, -86], wrist: [-122, -78], hand: flat}
  far: {elbow: [76, -92], wrist: [120, -104], hand: flat}
bowing:
  legs: [{thigh: 4, shin: 4}, {thigh: 8, shin: 8}]
  planted: true
  lean: 50
  nod: 10
  near: {elbow: [-38, -44], wrist: [12, -48], hand: flat}
  far: {elbow: [-40, -84], wrist: [-84, -48], hand: open}
sneaking:
  legs: [{thigh: 14, shin: -44, foot: 34}, {thigh: 88, shin: 8, foot: 28}]
  lean: 24
  nod: -22
  near: {elbow: [-84, -70], wrist: [-100, -34], hand: flat, bend: 50}
  far: {elbow: [74, -70], wrist: [94, -112], hand: flat, bend: 84}
pushing:
  legs: [{thigh: -34, shin: -44, foot: 24}, {thigh: 40, shin: -20}]
  planted: true
  lean: 28
  nod: -24
  near: {frame: shoulder, elbow: [54, 52], wrist: [136, 54], hand: flat, bend: -70}
  far: {frame: shoulder, elbow: [44, 6], wrist: [90, -12], hand: flat, bend: -56}
  grip: both
pulling:
  legs: [{thigh: 40, shin: -4}, {thigh: 46, shin: 42, foot: -30}]
  planted: true
  lean: -22
  nod: 12
  near: {elbow: [4, -60], wrist: [56, -42]}
  far: {elbow: [62, -64], wrist: [94, -36]}
  grip: both

# Arms
holding:
  far: {elbow: [60, -58], wrist: [100, -68]}
  grip: far
carrying:
  near: {elbow: [-26, -44], wrist: [38, -42], hand: flat}
  far: {elbow: [62, -54], wrist: [102, -48], hand: flat}
  grip: both
lifting:
  near: {frame: head, elbow: [-108, 24], wrist: [-82, -64], hand: open}
  far: {frame: head, elbow: [102, 24], wrist: [80, -64], hand: open}
  grip: both
raising:
  far: {frame: head, elbow: [94, 58], wrist: [102, -14]}
  nod: -6
  grip: far
giving:
  far: {elbow: [76, -78], wrist: [124, -80], hand: flat}
  grip: far
throwing:
  near: {elbow: [-108, -98], wrist: [-130, -160]}
  far: {elbow: [76, -94], wrist: [118, -106], hand: flat}
  nod: -5
  grip: near
catching:
  near: {elbow: [12, -54], wrist: [80, -62], hand: open}
  far: {elbow: [84, -90], wrist: [116, -124], hand: open}
  nod: -8
  grip: both
eating:
  far: {frame: head, elbow: [92, 122], wrist: [70, 70], in_front: true}
  grip: far
reading:
  near: {elbow: [-22, -38], wrist: [32, -54]}
  far: {elbow: [74, -46], wrist: [100, -68]}
  nod: 12
  grip: both
writing:
  near: {elbow: [-16, -50], wrist: [44, -56], bend: 24}
  far: {elbow: [60, -48], wrist: [96, -38], hand: flat}
  nod: 13
  grip: near
phoning:
  near: {frame: head, elbow: [-96, 118], wrist: [-72, 52]}
  nod: -6
  grip: near
thinking:
  near: {elbow: [-48, -42], wrist: [12, -44]}
  far: {frame: head, elbow: [84, 146], wrist: [52, 98], hand: pointing, in_front: true}
  nod: -8
looking:
  near: &near-hip {elbow: [-100, -62], wrist: [-56, -32]}
  far: {frame: head, elbow: [124, 50], wrist: [84, -20], hand: flat, bend: -44, in_front: true}
  nod: -4
listening:
  near: {frame: head, elbow: [-108, 100], wrist: [-88, 42], hand: open, bend: -24}
  nod: -10
talking:
  far: {elbow: [64, -54], wrist: [98, -80], hand: open}
  nod: -3
singing:
  near: {elbow: [-58, -44], wrist: [-16, -66], hand: flat}
  far: {elbow: [78, -88], wrist: [118, -120], hand: open}
  nod: -12
crying:
  near: {frame: head, elbow: [-66, 124], wrist: [-36, 48]}
  far: {frame: head, elbow: [80, 124], wrist: [56, 48], in_front: true}
  nod: 8
hugging:
  near: {elbow: [14, -38], wrist: [84, -46], hand: flat, bend: -34}
  far: {elbow: [88, -104], wrist: [128, -98], hand: flat, bend: 20}
  nod: 8
  grip: both
waving:
  far: {elbow: [100, -94], wrist: [122, -152], hand: open}
  nod: -4
pointing:
  near: *near-hip
  far: {elbow: [78, -92], wrist: [124, -102], hand: pointing}
cheering:
  near: *near-up
  far: *far-up
  nod: -6
clapping:
  near: {elbow: [6, -36], wrist: [58, -62], hand: flat, bend: -16}
  far: {elbow: [92, -34], wrist: [98, -68], hand: flat, bend: -14}
  grip: both
shrugging:
  near: {elbow: [-66, -52], wrist: [-98, -88], hand: flat, bend: -36}
  far: {elbow: [66, -52], wrist: [98, -88], hand: flat, bend: 36}
  nod: -11
surprised:
  near: {elbow: [-82, -60], wrist: [-88, -110], hand: open}
  far: {elbow: [82, -60], wrist: [90, -110], hand: open}
  nod: -5
cross:
  near: *near-hip
  far: {elbow: [100, -62], wrist: [56, -32], in_front: true}
  nod: 4
hammering:
  far: {elbow: [104, -80], wrist: [122, -134]}
  nod: 6
  grip: far
sweeping:
  near: {elbow: [-14, -54], wrist: [44, -58]}
  far: {elbow: [62, -62], wrist: [86, -26]}
  nod: 10
  grip: both
