format: 1
name: Royal Navy
ranks: # lowest first; the badges are simplified
  - name: Able Rate
    insignia: ring
  - name: Leading Hand
    insignia: anchor
  - name: Petty Officer
    insignia: crown, 2 anchors
  - name: Chief Petty Officer
    insignia: crown, silver anchor in wreath
  - name: Warrant Officer 2
    insignia: crown in wreath
  - name: Warrant Officer 1
    insignia: crown, shield in wreath
  - name: Officer Cadet
    insignia: silver ring
  - name: Midshipman
    insignia: ring, silver bar
  - name: Sub Lieutenant
    insignia: curl, stripe
  - name: Lieutenant
    insignia: curl, 2 stripes
  - name: Lieutenant Commander
    insignia: curl, stripe, thin stripe, stripe
  - name: Commander
    insignia: curl, 3 stripes
  - name: Captain
    insignia: curl, 4 stripes
  - name: Commodore
    insignia: curl, broad stripe
  - name: Rear Admiral
    insignia: curl, stripe, broad stripe
  - name: Vice Admiral
    insignia: curl, 2 stripes, broad stripe
  - name: Admiral
    insignia: curl, 3 stripes, broad stripe
  - name: Admiral of the Fleet
    insignia: curl, 4 stripes, broad stripe
