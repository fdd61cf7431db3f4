# Hair
bald:
  under: <path fill="$hair" d="M-52-40Q-74-24-66 8L-48 14Q-44-6-42-30Z"/>
short:
  under: <path fill="$hair" d="M-64 10C-80-44-44-76 4-74C44-78 72-52 63-20Q54-30 50-42Q10-28-36-40Q-48-24-50 10Z"/>
cropped:
  under: <path fill="$hair" d="M-64 8C-74-44-42-70 2-70C40-70 62-52 62-26Q44-46 6-44Q-24-46-42-36Q-46-16-52 8Z"/>
spiky:
  under: >-
    <path class="shaded" fill="$hair" d="M-64 10Q-78-24-66-52L-70-66L-48-66L-44-84L-16-76L0-94L18-76L42-84L44-70L66-72Q68-48 58-28L48-42Q36-30 22-34L14-44Q0-30-14-36L-20-44Q-30-32-42-32Q-46-10-52 10Z"/>
puffs:
  behind: >-
    <path fill="$hair" d="M-36-58Q-26-76-40-84Q-44-100-60-94Q-76-100-82-84Q-96-78-90-62Q-96-46-80-42Q-72-28-56-36ZM36-58Q26-76 40-86Q46-100 60-96Q76-100 82-86Q96-78 90-62Q94-46 80-42Q72-30 56-36Z"/>
  under: >-
    <path fill="$hair" d="M-64 10C-76-44-42-72 2-72C44-72 68-46 64-12Q50-44 12-46Q-34-46-52 10Z"/>
    <path class="limb" stroke="#f79bb0" stroke-width="9" d="M-62-40Q-54-58-38-66M42-64Q56-56 62-42"/>
bun:
  behind: >-
    <path class="limb" stroke="#fcc93f" stroke-width="6" d="M-50-100L22-74"/><circle fill="#e5533f" cx="-52" cy="-101" r="7"/>
    <ellipse fill="$hair" cx="-12" cy="-84" rx="27" ry="23"/><path opacity=".4" stroke-width="2.4" d="M-24-90Q-10-98 2-88"/>
  under: >-
    <path class="shaded" fill="$hair" d="M-64 10C-82-40-46-74 2-72C46-72 72-44 64-10Q50-36 22-46Q-4-30-40-28Q-48-14-52 10Z"/>
    <path opacity=".4" stroke-width="2.4" d="M-52-38Q-30-60 6-58M32-58Q48-50 56-36"/>
curls:
  behind: >-
    <path class="shaded" fill="$hair" d="M-58-44Q-84-30-76-6Q-94 10-84 30Q-98 54-76 64Q-72 88-48 82Q-30 92-16 74L44 74Q66 84 72 62Q90 52 80 30Q90 10 76-6Q80-30 56-44Z"/>
  under: &parting >-
    <path fill="$hair" d="M-64 10C-80-42-44-74 2-73C46-73 72-46 65-6Q52-32 26-46Q0-32-38-30Q-48-14-52 10Z"/>
long:
  behind: <path class="shaded" fill="$hair" d="M-60-40Q-88 0-84 76Q-60 92-30 80H46Q68 88 78 72Q82 0 58-40Z"/>
  under: *parting
bob:
  behind: <path class="shaded" fill="$hair" d="M-60-44Q-90-4-80 46Q-64 64-34 56H44Q68 62 76 44Q84-6 58-44Z"/>
  under: &fringe >-
    <path fill="$hair" d="M-64 10C-82-42-44-75 2-74C46-74 74-46 66-8L56-34Q6-42-42-32Q-48-14-52 10Z"/>
ponytail:
  behind: >-
    <path class="shaded" fill="$hair" d="M-56-48Q-92-72-104-30Q-110 4-98 42Q-72 20-72-22Z"/><circle fill="#e5533f" cx="-66" cy="-42" r="9"/>
  under: *parting
plaits:
  behind: >-
    <path class="limb" stroke="$hair" stroke-width="22" d="M-58 20Q-76 44-74 76M56 20Q74 44 72 76"/>
    <path class="limb" stroke="#f79bb0" stroke-width="10" d="M-83 66H-65M63 66H81"/>
  under: *fringe
low bun:
  behind: <circle fill="$hair" cx="-72" cy="-22" r="23"/>
  under: *parting
afro:
  behind: >-
    <path class="shaded" fill="$hair" d="M-66 30Q-94 22-86-4Q-102-28-82-44Q-86-74-58-76Q-46-102-20-92Q2-108 24-92Q52-100 60-74Q88-70 82-42Q98-24 82-4Q86 20 60 28Z"/>
  under: &ringlets >-
    <path fill="$hair" d="M-64 10Q-80-8-70-26Q-78-50-56-56Q-50-80-26-74Q-8-90 10-77Q34-86 44-66Q68-64 65-42Q72-30 62-20Q50-26 48-38Q34-32 24-42Q8-32-4-42Q-20-30-34-36Q-48-22-52 10Z"/>
curly:
  under: *ringlets
quiff:
  under: >-
    <path class="shaded" fill="$hair" d="M-64 10C-82-46-46-76-6-74Q34-74 60-90Q80-56 58-38Q10-32-36-40Q-48-24-52 10Z"/>
wild:
  behind: >-
    <path class="shaded" fill="$hair" d="M-62 24L-92 16L-78-2L-102-22L-78-32L-90-62L-58-60L-54-90L-26-74L-4-98L16-74L46-90L50-60L82-60L72-32L92-16L70-4L78 16L56 20Z"/>
  under: *ringlets
tuft:
  under: <path class="limb" stroke="$hair" stroke-width="8" d="M2-56Q-12-74 4-80Q16-82 14-72"/>
headscarf:
  behind: <path class="shaded" fill="#9569c4" d="M0-76C54-76 78-40 76 6Q74 60 44 84Q0 100-50 84Q-84 50-80 0C-78-44-50-76 0-76Z"/>
  over: >-
    <path fill="#9569c4" d="M0-76C54-76 78-40 76 6Q74 60 44 84Q0 100-50 84Q-84 50-80 0C-78-44-50-76 0-76ZM8-42C-26-42-50-24-50 8C-50 44-24 64 8 64C42 64 63 42 63 6C63-24 40-42 8-42Z"/>
    <path opacity=".4" stroke-width="2.4" d="M-64 20Q-56 70-6 78"/>

# Faces
beard:
  under: >-
    <path fill="$hair" d="M-54 6Q-42 34-20 32Q12 20 42 31Q58 30 64 10C70 56 42 78 6 78C-34 78-64 52-54 6Z"/>
    <ellipse class="mark" fill="$skin" cx="10" cy="45" rx="25" ry="14"/>
long beard:
  under: >-
    <path class="shaded" fill="$hair" d="M-54 6Q-42 34-20 32Q12 20 42 31Q58 30 64 10Q72 60 44 88Q34 116 12 132Q-8 112-24 90Q-62 60-54 6Z"/>
glasses:
  over: >-
    <rect x="-31" y="-17" width="38" height="35" rx="12"/><rect x="13" y="-17" width="38" height="35" rx="12"/><path d="M-31-4L-56 2M7-4H13"/>
wrinkles:
  under: <path opacity=".4" stroke-width="2.4" d="M-12-42Q10-47 32-42M-4-50Q10-53 24-50"/>
mask:
  under: <path fill="#4a3d52" d="M-63-16Q10-26 63-17L64 12Q40 26 12 14Q-16 28-64 10Z"/>
clown's face:
  under: <ellipse class="mark" fill="#fffdf6" cx="10" cy="44" rx="31" ry="16"/>
  over: <circle fill="#e5533f" cx="15" cy="20" r="13"/><circle class="mark" fill="#fffdf6" opacity=".6" cx="19" cy="15" r="3.5"/>
lashes:
  over: <path stroke-width="3" d="M-23-8L-30-13M43-8L50-13"/>
freckles:
  under: <path stroke="#a84a24" stroke-width="3.4" d="M-38 26V26.1M-28 23V23.1M-31 32V32.1M50 23V23.1M56 27V27.1"/>
moustache:
  over: >-
    <path fill="$hair" d="M15 24Q0 18-12 28Q-22 34-30 26Q-28 44-6 41Q8 40 15 33Q24 41 38 40Q58 40 58 22Q50 32 40 26Q28 18 15 24Z"/>
thin moustache:
  over: <path fill="$hair" stroke-width="2.4" d="M15 28Q0 26-8 31Q-14 33-18 29Q-12 40 15 32Q40 40 46 27Q40 32 34 30Q26 26 15 28Z"/>
round nose:
  over: >-
    <ellipse fill="$skin" cx="17" cy="19" rx="12" ry="10"/><ellipse class="mark" fill="#f06a6a" opacity=".25" cx="17" cy="19" rx="10" ry="8"/>
    <ellipse class="mark" fill="#fffdf6" opacity=".6" cx="20" cy="15" rx="4" ry="2.5"/>
red glasses:
  over: >-
    <circle stroke="#c8384a" stroke-width="4" cx="-12" cy="0" r="19"/><circle stroke="#c8384a" stroke-width="4" cx="32" cy="0" r="19"/>
    <path stroke="#c8384a" stroke-width="4" d="M-31-2L-56 2M7-2H13"/>
stud:
  over: <circle fill="#fcc93f" stroke-width="2.6" cx="-64" cy="35" r="5.5"/>
hoop:
  over: <circle class="limb" stroke="#fcc93f" stroke-width="7" cx="-65" cy="40" r="9"/>
surgical mask:
  over: <path fill="#a9d4f2" d="M-30 22Q12 10 54 20Q56 58 12 62Q-30 58-30 22Z"/><path stroke-width="2.4" d="M-30 24L-56 12M-16 34H42M-12 46H38"/>
ninja's hood:
  over: >-
    <path fill="#4a4452" d="M0-72C48-72 70-42 70 2C72 46 44 70 4 70C-50 70-80 46-78 0C-76-44-48-72 0-72ZM-30-28Q-44-26-44-2Q-44 20-30 20H52Q62 20 62-2Q62-28 50-28Z"/>
    <path fill="#e5533f" d="M-74-30L-66-46Q0-58 58-48L65-33Q0-42-74-30ZM-72-36L-104-44L-98-26ZM-72-34L-98-8L-82-2Z"/>
widow's peak:
  under: <path fill="$hair" d="M-64 10C-80-44-44-76 4-74C44-76 72-52 63-20Q54-54 32-50L10-28L-12-50Q-46-52-50 10Z"/>
fangs:
  over: <path fill="#fffdf6" stroke-width="2.2" d="M-4 41L0 54L5 43ZM15 43L20 54L24 41Z"/>
stitches:
  under: <path stroke-width="2.4" d="M-46 24L-22 42M-44 33L-36 24M-34 41L-26 31"/>
pointed ears:
  over: <path fill="$skin" d="M-56 6L-98-14Q-90 30-58 32Z"/>
  behind: <path fill="$skin" d="M58 2L92-16Q88 24 58 28Z"/>
dark glasses:
  over: <path fill="#4a3d52" d="M-33-15H7V4Q4 18-13 18Q-31 18-33 4ZM13-15H53V4Q51 18 33 18Q16 18 13 4Z"/><path d="M-33-8L-56 2M7-8H13"/>
