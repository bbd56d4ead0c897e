format: 1
name: US Army
ranks: # lowest first
  - name: Private
    insignia: ring # the real rank wears none
  - name: Private Second Class
    insignia: chevron
  - name: Private First Class
    insignia: chevron, rocker
  - name: Specialist
    insignia: eagle in shield
  - name: Corporal
    insignia: 2 chevrons
  - name: Sergeant
    insignia: 3 chevrons
  - name: Staff Sergeant
    insignia: 3 chevrons, rocker
  - name: Sergeant First Class
    insignia: 3 chevrons, 2 rockers
  - name: Master Sergeant
    insignia: 3 chevrons, 3 rockers
  - name: First Sergeant
    insignia: 3 chevrons, diamond, 3 rockers
  - name: Sergeant Major
    insignia: 3 chevrons, star, 3 rockers
  - name: Command Sergeant Major
    insignia: 3 chevrons, star in wreath, 3 rockers
  - name: Sergeant Major of the Army
    insignia: 3 chevrons, 2 silver stars, 3 rockers
  - name: Second Lieutenant
    insignia: gold bar
  - name: First Lieutenant
    insignia: silver bar
  - name: Captain
    insignia: 2 silver bars
  - name: Major
    insignia: gold leaf
  - name: Lieutenant Colonel
    insignia: silver leaf
  - name: Colonel
    insignia: silver eagle
  - name: Brigadier General
    insignia: silver star
  - name: Major General
    insignia: 2 silver stars
  - name: Lieutenant General
    insignia: 3 silver stars
  - name: General
    insignia: 4 silver stars
  - name: General of the Army
    insignia: 5 silver stars
