# Hair
bald:
  under: <path fill="$hair" d="M-56-34Q-72-20-66 8L-50 12Q-44-14-56-34Z"/>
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

# Faces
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
