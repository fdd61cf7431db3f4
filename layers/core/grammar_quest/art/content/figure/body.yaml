skull: >-
  <path class="shaded" fill="$skin" d="M0-62C40-62 62-38 64 0C68 42 42 64 4 64C-36 64-64 42-64 0C-64-38-40-62 0-62Z"/>
  <ellipse class="mark" fill="#f06a6a" opacity=".36" cx="-33" cy="28" rx="13" ry="9"/>
  <ellipse class="mark" fill="#f06a6a" opacity=".36" cx="53" cy="25" rx="8" ry="8"/>
face: >-
  <ellipse fill="$skin" cx="-64" cy="17" rx="12" ry="15"/><path stroke-width="2.4" d="M-66 11Q-59 13-62 22"/>
  <eyes x="10" y="0" gap="43" r="12.5"/><mouth x="10" y="41" r="18"/>
  <path stroke-width="3" d="M15 12Q27 22 14 26"/>
torso: >-
  <path class="shaded" fill="$colour" d="M-18-120Q-36-118-40-98Q-52-50-46-2Q0 8 46-2Q52-50 40-98Q36-118 18-120Z"/>
hips: <path fill="$colour" d="M-44-14H44Q44 14 20 15H-20Q-44 14-44-14Z"/>
cuff: <rect fill="$colour" x="2" y="-13.5" width="11.5" height="27" rx="4"/>
fist: >-
  <path fill="$skin" d="M-3-9Q4-14 12-17Q22-21 22-13Q31-13 29-5Q34 0 29 5Q30 14 21 14Q6 18-3 9Z"/>
  <path stroke-width="2.4" d="M22-13Q18-7 11-7M29-5H22M29 5H21"/>
open: >-
  <path fill="$skin" d="M-3-9L5-12L11-24C16-31 24-26 20-19L18-12L33-17C42-18 43-9 35-7L27-4L38-2C46 1 43 9 36 8L25 6L32 12C38 18 31 24 25 19L16 14Q4 16-3 9Z"/>
flat: >-
  <path fill="$skin" d="M-3-9L5-12L13-20C20-25 25-18 20-14L18-10H34Q43-8 40-2Q44 4 37 6Q38 12 30 12Q6 16-3 9Z"/>
  <path stroke-width="2.4" d="M40-2H28M37 6H27"/>
pointing: >-
  <path fill="$skin" d="M-3-9Q4-16 14-15H40C48-14 48-5 40-4H27Q32 1 27 5Q28 14 19 14Q6 17-3 9Z"/>
  <path stroke-width="2.4" d="M27-4H19M27 5H19M8-6Q14-2 19-4"/>
