# Model-written.
format: 1
title: Jelajah Nusantara
description: Kuis keluarga tentang tempat, alam, sejarah, seni, makanan, dan olahraga.
language: id
categories:
  - name: Tempat
    colour: red
    cards:
      - question: Di provinsi mana Candi Borobudur berada?
        answer: Jawa Tengah
      - question: Pulau mana yang dijuluki Pulau Dewata?
        answer: Bali
      - question: Apa nama danau terbesar di Indonesia?
        answer: Danau Toba
      - question: Apa ibu kota Jawa Timur?
        answer: Surabaya
      - question: Selat apa yang memisahkan Pulau Jawa dan Sumatra?
        answer: Selat Sunda
      - question: Di kota mana Jam Gadang berdiri?
        answer: Bukittinggi
      - question: Kota mana yang dijuluki Kota Khatulistiwa?
        answer: Pontianak
      - question: Jembatan Ampera membentang di atas sungai apa?
        answer: Sungai Musi
      - question: Di pulau mana Kota Makassar berada?
        choices: [Kalimantan, Sulawesi, Sumatra, Jawa]
        answer: Sulawesi
      - question: Apa puncak tertinggi di Indonesia?
        choices: [Kerinci, Semeru, Rinjani, Puncak Jaya]
        answer: Puncak Jaya
      - question: Danau tiga warna Kelimutu ada di pulau mana?
        choices: [Flores, Lombok, Madura, Bangka]
        answer: Flores
      - question: Ada berapa zona waktu di Indonesia?
        choices: ["2", "3", "4", "5"]
        answer: "3"
      - question: Apa ibu kota Jawa Barat?
        answer: Bandung
      - question: Monumen apa di Jakarta yang puncaknya berlapis emas?
        answer: [Monas, Monumen Nasional]
      - question: Apa ibu kota Thailand?
        answer: Bangkok
      - question: Samudra apa yang terletak di selatan Pulau Jawa?
        answer: Samudra Hindia
      - question: Di pulau mana Sungai Kapuas mengalir?
        choices: [Sumatra, Sulawesi, Kalimantan, Papua]
        answer: Kalimantan
      - question: Di provinsi mana Gunung Bromo berada?
        choices: [Bali, Jawa Timur, Jawa Barat, Banten]
        answer: Jawa Timur
  - name: Makhluk hidup
    colour: green
    cards:
      - question: Apa kadal terbesar di dunia?
        answer: komodo
      - question: Kera besar berambut kemerahan apa yang hidup di Sumatra dan Kalimantan?
        answer: orang utan
      - question: Burung berbulu indah dari Papua apa yang dijuluki burung surga?
        answer: cenderawasih
      - question: Monyet berhidung panjang dari Kalimantan disebut apa?
        answer: bekantan
      - question: Buah berduri apa yang dijuluki raja buah?
        answer: durian
      - question: Anak katak yang masih berekor dan hidup di air disebut apa?
        answer: [berudu, kecebong]
      - question: Tunas pohon apa yang menjadi lambang Pramuka?
        answer: kelapa
      - question: Rebung adalah tunas muda tanaman apa?
        answer: bambu
      - question: Taman Nasional Ujung Kulon terkenal sebagai rumah hewan apa?
        choices: [gajah, anoa, badak jawa, kasuari]
        answer: badak jawa
      - question: Anoa adalah hewan khas pulau mana?
        choices: [Sulawesi, Jawa, Bali, Sumatra]
        answer: Sulawesi
      - question: Tumbuhan mana yang menangkap serangga?
        choices: [melati, anggrek bulan, putri malu, kantong semar]
        answer: kantong semar
      - question: Hewan mana yang termasuk mamalia?
        choices: [hiu, lumba-lumba, penyu, pari]
        answer: lumba-lumba
      - question: Berapa jumlah kaki laba-laba?
        answer: ["8", delapan]
      - question: Tanaman apa yang menghasilkan beras?
        answer: padi
      - question: Ulat berubah menjadi apa sebelum menjadi kupu-kupu?
        answer: kepompong
      - question: Dengan apa ikan bernapas di dalam air?
        answer: insang
      - question: Bunga apa yang menjadi puspa bangsa Indonesia?
        choices: [melati putih, kamboja, teratai, mawar]
        answer: melati putih
      - question: Hewan apa yang memutuskan ekornya saat terancam?
        choices: [ayam, katak, kelinci, cicak]
        answer: cicak
  - name: Sejarah
    colour: orange
    cards:
      - question: Pada tahun berapa kemerdekaan Indonesia diproklamasikan?
        answer: "1945"
      - question: Siapa wakil presiden pertama Indonesia?
        answer: [Mohammad Hatta, Bung Hatta]
      - question: Siapa pencipta lagu Indonesia Raya?
        answer: W.R. Supratman
      - question: Mahapatih Majapahit mana yang mengucapkan Sumpah Palapa?
        answer: Gajah Mada
      - question: Surat-surat siapa yang dibukukan dalam Habis Gelap Terbitlah Terang?
        answer: R.A. Kartini
      - question: Siapa yang menjahit Bendera Pusaka?
        answer: Fatmawati
      - question: Siapa pendiri sekolah Taman Siswa?
        answer: Ki Hajar Dewantara
      - question: Di kota mana Konferensi Asia-Afrika 1955 diadakan?
        answer: Bandung
      - question: Pada tahun berapa Sumpah Pemuda diikrarkan?
        choices: ["1908", "1918", "1928", "1938"]
        answer: "1928"
      - question: Cut Nyak Dhien adalah pahlawan dari daerah mana?
        choices: [Aceh, Maluku, Bali, Banten]
        answer: Aceh
      - question: Apa nama Jakarta pada masa Hindia Belanda?
        choices: [Buitenzorg, Batavia, Bencoolen, Hollandia]
        answer: Batavia
      - question: Gunung apa di Selat Sunda yang meletus dahsyat pada 1883?
        choices: [Tambora, Merapi, Agung, Krakatau]
        answer: Krakatau
      - question: Siapa presiden pertama Indonesia?
        answer: [Soekarno, Bung Karno]
      - question: Berapa jumlah sila dalam Pancasila?
        answer: ["5", lima]
      - question: Pangeran mana yang memimpin Perang Jawa pada 1825?
        answer: Pangeran Diponegoro
      - question: Pertempuran 10 November 1945 terjadi di kota mana?
        answer: Surabaya
      - question: Di pulau mana Kerajaan Sriwijaya berpusat?
        choices: [Sumatra, Bali, Jawa, Sulawesi]
        answer: Sumatra
      - question: Pattimura adalah pahlawan dari daerah mana?
        choices: [Banten, Lampung, Maluku, Aceh]
        answer: Maluku
  - name: Seni dan dongeng
    colour: purple
    cards:
      - question: Siapa anak durhaka dari Sumatra Barat yang dikutuk menjadi batu?
        answer: Malin Kundang
      - question: Alat musik bambu dari Jawa Barat apa yang dimainkan dengan digoyang?
        answer: angklung
      - question: Apa sebutan untuk orang yang memainkan wayang kulit?
        answer: dalang
      - question: Alat kecil apa yang dipakai untuk menorehkan malam pada batik tulis?
        answer: canting
      - question: Dalam dongeng, hewan cerdik apa yang suka mencuri timun?
        answer: kancil
      - question: Perahu yang ditendang Sangkuriang menjadi gunung apa?
        answer: [Tangkuban Parahu, Tangkuban Perahu]
      - question: Siapa putri yang meminta seribu candi dalam satu malam?
        answer: Roro Jonggrang
      - question: Apa nama rumah adat Minangkabau yang atapnya mirip tanduk kerbau?
        answer: rumah gadang
      - question: Dari daerah mana tari Saman berasal?
        choices: [Bali, Papua, Aceh, Riau]
        answer: Aceh
      - question: Bagaimana cara memainkan sasando?
        choices: [ditiup, dipetik, dipukul, digesek]
        answer: dipetik
      - question: Boneka raksasa khas Betawi disebut apa?
        choices: [ondel-ondel, ogoh-ogoh, sigale-gale, barongsai]
        answer: ondel-ondel
      - question: Pandawa terdiri atas berapa bersaudara?
        choices: ["3", "4", "5", "7"]
        answer: "5"
      - question: Dari pulau mana tari Kecak berasal?
        answer: Bali
      - question: Siapa saudara tiri Bawang Putih?
        answer: Bawang Merah
      - question: Siapa gadis yang lahir dari mentimun dan dikejar raksasa?
        answer: Timun Mas
      - question: Siapa kera putih dalam kisah Ramayana?
        answer: [Hanoman, Anoman]
      - question: Tongkonan adalah rumah adat suku apa?
        choices: [Dayak, Asmat, Sunda, Toraja]
        answer: Toraja
      - question: Dari daerah mana kesenian reog berasal?
        choices: [Ambon, Padang, Manado, Ponorogo]
        answer: Ponorogo
  - name: Makanan
    colour: yellow
    cards:
      - question: Tempe biasanya dibuat dari kacang apa?
        answer: kedelai
      - question: Sayur nangka muda yang manis khas Yogyakarta disebut apa?
        answer: gudeg
      - question: Pempek adalah makanan khas kota mana?
        answer: Palembang
      - question: Kue bulat hijau apa yang berisi gula merah dan berbalut kelapa parut?
        answer: klepon
      - question: Nasi kuning berbentuk kerucut untuk syukuran disebut apa?
        answer: tumpeng
      - question: Rempah apa yang memberi warna pada nasi kuning?
        answer: kunyit
      - question: Santan diperas dari daging buah apa?
        answer: kelapa
      - question: Makanan Lebaran apa yang dibuat dari beras dalam anyaman janur?
        answer: ketupat
      - question: Papeda dibuat dari apa?
        choices: [jagung, beras, kentang, sagu]
        answer: sagu
      - question: Bumbu apa yang membuat kuah rawon hitam?
        choices: [kemiri, keluak, jahe, serai]
        answer: keluak
      - question: Emping dibuat dari biji apa?
        choices: [melinjo, nangka, kopi, kapuk]
        answer: melinjo
      - question: Kerak telor adalah makanan khas masyarakat apa?
        choices: [Bugis, Batak, Betawi, Dayak]
        answer: Betawi
      - question: Masakan daging bersantan khas Minang apa yang dimasak sampai kering?
        answer: rendang
      - question: Cokelat dibuat dari biji apa?
        answer: kakao
      - question: Gado-gado disiram dengan saus apa?
        answer: [saus kacang, bumbu kacang]
      - question: Tepung tapioka dibuat dari umbi apa?
        answer: [singkong, ubi kayu]
      - question: Bika ambon adalah oleh-oleh khas kota mana?
        choices: [Kupang, Medan, Malang, Ambon]
        answer: Medan
      - question: Ayam betutu berasal dari daerah mana?
        choices: [Bali, Aceh, Jambi, Papua]
        answer: Bali
  - name: Olahraga
    colour: blue
    cards:
      - question: Dalam olahraga apa Piala Thomas diperebutkan?
        answer: [bulu tangkis, badminton]
      - question: Berapa pemain satu tim sepak bola di lapangan?
        answer: "11"
      - question: Bela diri tradisional apa yang punya aliran Cimande?
        answer: pencak silat
      - question: Permainan apa yang memakai papan berlubang dan biji atau kulit kerang?
        answer: [congklak, dakon]
      - question: Lomba tujuh belasan apa yang hadiahnya digantung di puncak batang licin?
        answer: panjat pinang
      - question: Sepasang galah bambu berpijakan untuk berjalan disebut apa?
        answer: egrang
      - question: Pulau mana yang terkenal dengan karapan sapi?
        answer: Madura
      - question: Dalam suit jari, gajah kalah oleh apa?
        answer: [semut, kelingking]
      - question: Susi Susanti meraih emas Olimpiade 1992 di kota mana?
        choices: [Seoul, Barcelona, Atlanta, Sydney]
        answer: Barcelona
      - question: Berapa pemain satu tim bola voli dalam ruangan di lapangan?
        choices: ["4", "5", "6", "7"]
        answer: "6"
      - question: Tradisi lompat batu berasal dari pulau mana?
        choices: [Nias, Buton, Sumba, Belitung]
        answer: Nias
      - question: Buah catur mana yang melangkah seperti huruf L?
        choices: [benteng, gajah, raja, kuda]
        answer: kuda
      - question: Berapa jumlah cincin pada bendera Olimpiade?
        answer: ["5", lima]
      - question: Berapa menit lama satu babak sepak bola?
        answer: "45"
      - question: Apa nama bola berbulu dalam bulu tangkis?
        answer: kok
      - question: Lomba tujuh belasan apa yang pesertanya melompat-lompat di dalam goni?
        answer: balap karung
      - question: Kota mana yang menggelar Asian Games 2018 bersama Jakarta?
        choices: [Surabaya, Palembang, Medan, Denpasar]
        answer: Palembang
      - question: Di pulau mana Sirkuit Mandalika berada?
        choices: [Flores, Lombok, Batam, Bali]
        answer: Lombok
