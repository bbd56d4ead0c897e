# Model-written.
format: 1
title: Uji Minda
description: Kuiz keluarga tentang tempat, alam, sejarah, seni, makanan dan sukan.
language: ms
categories:
  - name: Tempat
    colour: red
    cards:
      - question: Apakah gunung tertinggi di Malaysia?
        answer: Gunung Kinabalu
      - question: Apakah negeri terkecil di Malaysia?
        answer: Perlis
      - question: Apakah ibu negeri Sarawak?
        answer: Kuching
      - question: Apakah ibu negara Brunei?
        answer: Bandar Seri Begawan
      - question: Negeri manakah yang digelar Jelapang Padi Malaysia?
        answer: Kedah
      - question: Selat apakah yang memisahkan Semenanjung Malaysia dengan Sumatera?
        answer: Selat Melaka
      - question: Negeri manakah yang digelar Pulau Mutiara?
        answer: Pulau Pinang
      - question: Tambak Johor menghubungkan Johor Bahru dengan negara mana?
        answer: Singapura
      - question: Apakah sungai terpanjang di Malaysia?
        choices: [Sungai Pahang, Sungai Rajang, Sungai Perak, Sungai Klang]
        answer: Sungai Rajang
      - question: Di negeri manakah Cameron Highlands?
        choices: [Pahang, Johor, Kedah, Melaka]
        answer: Pahang
      - question: Berapakah bilangan tingkat Menara Berkembar Petronas?
        choices: ["66", "77", "88", "99"]
        answer: "88"
      - question: Di negeri manakah Taman Negara Gunung Mulu?
        choices: [Sabah, Perak, Kelantan, Sarawak]
        answer: Sarawak
      - question: Apakah ibu negeri Sabah?
        answer: Kota Kinabalu
      - question: Apakah ibu negara Thailand?
        answer: Bangkok
      - question: Apakah pusat pentadbiran kerajaan persekutuan Malaysia?
        answer: Putrajaya
      - question: Di pulau manakah Sabah dan Sarawak terletak?
        answer: Borneo
      - question: Apakah negeri terbesar di Malaysia?
        choices: [Pahang, Sabah, Sarawak, Johor]
        answer: Sarawak
      - question: Di negeri manakah Tasik Kenyir?
        choices: [Terengganu, Selangor, Melaka, Perlis]
        answer: Terengganu
  - name: Haiwan dan tumbuhan
    colour: green
    cards:
      - question: Apakah bunga kebangsaan Malaysia?
        answer: bunga raya
      - question: Buah apakah yang digelar raja buah?
        answer: durian
      - question: Haiwan apakah yang mengapit perisai pada Jata Negara Malaysia?
        answer: harimau
      - question: Burung berparuh besar apakah yang menjadi lambang Sarawak?
        answer: [kenyalang, enggang]
      - question: Apakah bunga gergasi berbau busuk yang tidak berdaun?
        answer: [rafflesia, bunga pakma]
      - question: Serangga bercahaya apakah yang terkenal di Kampung Kuantan, Kuala Selangor?
        answer: [kelip-kelip, kunang-kunang]
      - question: Apakah nama anak katak yang masih berekor dan hidup di air?
        answer: berudu
      - question: Pokok apakah yang ditoreh untuk mendapatkan lateks?
        answer: pokok getah
      - question: Pusat pemulihan Sepilok di Sabah terkenal dengan haiwan apa?
        choices: [penyu, buaya, orang utan, seladang]
        answer: orang utan
      - question: Apakah warna badan tapir Malaya dewasa?
        choices: [hitam dan putih, perang dan kuning, kelabu sahaja, jingga dan hitam]
        answer: hitam dan putih
      - question: Tumbuhan manakah yang memerangkap serangga?
        choices: [semalu, periuk kera, orkid, paku pakis]
        answer: periuk kera
      - question: Haiwan manakah yang tergolong sebagai mamalia?
        choices: [penyu, jerung, belangkas, dugong]
        answer: dugong
      - question: Berapakah bilangan kaki labah-labah?
        answer: ["8", lapan]
      - question: Buah apakah yang digelar ratu buah?
        answer: manggis
      - question: Tumbuhan apakah yang menghasilkan beras?
        answer: padi
      - question: Dengan apakah ikan bernafas di dalam air?
        answer: insang
      - question: Monyet apakah di Borneo yang berhidung besar?
        choices: [monyet belanda, beruk, lotong, kera]
        answer: monyet belanda
      - question: Pokok apakah yang tumbuh di paya air masin?
        choices: [bakau, rambutan, getah, durian]
        answer: bakau
  - name: Sejarah
    colour: orange
    cards:
      - question: Pada tahun berapakah Tanah Melayu merdeka?
        answer: "1957"
      - question: Siapakah Perdana Menteri Malaysia yang pertama?
        answer: Tunku Abdul Rahman
      - question: Siapakah pengasas kerajaan Melaka?
        answer: Parameswara
      - question: Apakah nama kubu yang dibina Portugis di Melaka?
        answer: A Famosa
      - question: Apakah nama bendera Malaysia?
        answer: Jalur Gemilang
      - question: Apakah nama lama Singapura?
        answer: [Temasik, Temasek]
      - question: Pada tarikh apakah Hari Malaysia disambut?
        answer: 16 September
      - question: Logam apakah yang dahulu banyak dilombong di Lembah Kinta?
        answer: [timah, bijih timah]
      - question: Siapakah yang menawan Melaka pada tahun 1511?
        choices: [Belanda, British, Portugis, Jepun]
        answer: Portugis
      - question: Berapakah bilangan prinsip Rukun Negara?
        choices: ["4", "5", "6", "7"]
        answer: "5"
      - question: Di negeri manakah tapak purba Lembah Bujang?
        choices: [Kedah, Johor, Sabah, Pahang]
        answer: Kedah
      - question: Laksamana China manakah yang singgah di Melaka pada abad ke-15?
        choices: [Yap Ah Loy, Kublai Khan, Sun Tzu, Cheng Ho]
        answer: Cheng Ho
      - question: Pada tarikh apakah Hari Kebangsaan Malaysia disambut?
        answer: "31 Ogos"
      - question: Apakah nama lagu kebangsaan Malaysia?
        answer: Negaraku
      - question: Laksamana Melaka manakah yang bersahabat dengan Hang Jebat?
        answer: Hang Tuah
      - question: Pada tahun berapakah Malaysia dibentuk?
        answer: "1963"
      - question: Siapakah angkasawan pertama Malaysia?
        choices: [Mokhtar Dahari, Azhar Mansor, Abdul Malik Mydin, Sheikh Muszaphar Shukor]
        answer: Sheikh Muszaphar Shukor
      - question: Berapakah bilangan jalur pada bendera Malaysia?
        choices: ["14", "13", "12", "11"]
        answer: "14"
  - name: Seni dan bahasa
    colour: purple
    cards:
      - question: Dalam cerita rakyat, siapakah yang menipu buaya untuk menyeberangi sungai?
        answer: Sang Kancil
      - question: Siapakah anak derhaka yang disumpah menjadi batu bersama kapalnya?
        answer: [Si Tanggang, Nakhoda Manis]
      - question: Legenda Mahsuri berasal dari pulau mana?
        answer: Langkawi
      - question: Siapakah seniman yang mengarahkan filem Bujang Lapok?
        answer: P. Ramlee
      - question: "Lengkapkan peribahasa ini: Bagai aur dengan ___."
        answer: tebing
      - question: "Lengkapkan peribahasa ini: Seperti katak di bawah ___."
        answer: tempurung
      - question: Apakah gelaran orang yang menggerakkan patung wayang kulit?
        answer: [tok dalang, dalang]
      - question: Puteri manakah yang meminta jambatan emas dan tujuh dulang hati nyamuk?
        answer: Puteri Gunung Ledang
      - question: Tarian sumazau berasal dari negeri mana?
        choices: [Johor, Sabah, Perlis, Melaka]
        answer: Sabah
      - question: Apakah maksud simpulan bahasa kaki ayam?
        choices: [suka berjalan, penakut, tidak berkasut, pantas berlari]
        answer: tidak berkasut
      - question: Apakah penjodoh bilangan untuk pisau?
        choices: [bilah, helai, biji, utas]
        answer: bilah
      - question: Bagaimanakah alat muzik sape dimainkan?
        choices: [ditiup, dipalu, digoncang, dipetik]
        answer: dipetik
      - question: "Lengkapkan peribahasa ini: Sediakan payung sebelum ___."
        answer: hujan
      - question: "Lengkapkan peribahasa ini: Sedikit-sedikit, lama-lama jadi ___."
        answer: bukit
      - question: Siapakah kartunis yang melukis Budak Kampung?
        answer: Lat
      - question: Apakah penjodoh bilangan untuk haiwan?
        answer: ekor
      - question: Apakah maksud simpulan bahasa ringan tulang?
        choices: [kurus, lemah, rajin, sombong]
        answer: rajin
      - question: Dikir barat terkenal di negeri mana?
        choices: [Perak, Johor, Sabah, Kelantan]
        answer: Kelantan
  - name: Makanan
    colour: yellow
    cards:
      - question: Nasi apakah yang dimasak dengan santan dan dihidang dengan sambal dan ikan bilis?
        answer: nasi lemak
      - question: Apakah nama pulut bersantan yang dibakar dalam buluh?
        answer: lemang
      - question: Minuman apakah yang dituang tinggi-tinggi sehingga berbuih?
        answer: teh tarik
      - question: Bandar di Selangor manakah yang paling terkenal dengan sate?
        answer: Kajang
      - question: Tempoyak dibuat daripada buah apa?
        answer: durian
      - question: Daun wangi apakah yang memberi warna hijau kepada kuih seri muka?
        answer: daun pandan
      - question: Apakah bahan laut utama dalam keropok lekor?
        answer: ikan
      - question: Kuih apakah yang bulat dan hijau, berinti gula melaka dan bersalut kelapa?
        answer: [buah melaka, onde-onde]
      - question: Ambuyat, hidangan Brunei, dibuat daripada apa?
        choices: [jagung, sagu, pulut, gandum]
        answer: sagu
      - question: Bunga apakah yang menjadikan nasi kerabu biru?
        choices: [bunga kantan, bunga raya, bunga telang, bunga melur]
        answer: bunga telang
      - question: Belacan dibuat daripada apa?
        choices: [udang geragau, kacang soya, sotong, kerang]
        answer: udang geragau
      - question: Yee sang digaul beramai-ramai semasa perayaan apa?
        choices: [Deepavali, Hari Gawai, Krismas, Tahun Baharu Cina]
        answer: Tahun Baharu Cina
      - question: Makanan Hari Raya apakah yang dibungkus dalam anyaman daun kelapa?
        answer: ketupat
      - question: Santan diperah daripada isi buah apa?
        answer: kelapa
      - question: Coklat dibuat daripada biji apa?
        answer: koko
      - question: Tempe dibuat daripada kacang apa?
        answer: kacang soya
      - question: Negeri manakah yang terkenal dengan kek lapis dan mi kolok?
        choices: [Sarawak, Pahang, Perlis, Kedah]
        answer: Sarawak
      - question: Budu dibuat daripada apa?
        choices: [cili, kacang tanah, nanas, ikan bilis]
        answer: ikan bilis
  - name: Sukan
    colour: blue
    cards:
      - question: Lee Chong Wei terkenal dalam sukan apa?
        answer: badminton
      - question: Nicol David menjadi juara dunia dalam sukan apa?
        answer: skuasy
      - question: Dalam sukan apakah tekong menyepak bola melepasi jaring?
        answer: sepak takraw
      - question: Permainan apakah yang menggunakan papan berlubang dengan rumah dan kampung?
        answer: congkak
      - question: Apakah permainan tradisional yang dililit dengan tali lalu dibaling supaya berpusing?
        answer: gasing
      - question: Apakah nama layang-layang tradisional Kelantan yang berekor seperti bulan sabit?
        answer: wau bulan
      - question: Berapakah pemain satu pasukan bola sepak di padang?
        answer: "11"
      - question: Apakah seni mempertahankan diri orang Melayu?
        answer: silat
      - question: Azizulhasni Awang terkenal dalam sukan apa?
        choices: [renang, lumba basikal, memanah, hoki]
        answer: lumba basikal
      - question: Pandelela Rinong memenangi pingat Olimpik dalam sukan apa?
        choices: [terjun, gimnastik, boling, tenis]
        answer: terjun
      - question: Berapakah pemain satu pasukan bola jaring di gelanggang?
        choices: ["5", "6", "7", "9"]
        answer: "7"
      - question: Di bandar raya manakah Sukan Komanwel 1998 diadakan?
        choices: [Singapura, Sydney, New Delhi, Kuala Lumpur]
        answer: Kuala Lumpur
      - question: Berapakah bilangan gelang pada bendera Olimpik?
        answer: ["5", lima]
      - question: Piala Thomas dipertandingkan dalam sukan apa?
        answer: badminton
      - question: Apakah gelaran pasukan bola sepak kebangsaan Malaysia?
        answer: Harimau Malaya
      - question: Buah catur manakah yang bergerak dalam bentuk L?
        answer: kuda
      - question: Berapakah pemain dalam satu regu sepak takraw?
        choices: ["6", "3", "2", "5"]
        answer: "3"
      - question: Litar Sepang terkenal dengan sukan apa?
        choices: [sukan permotoran, ragbi, renang, lumba kuda]
        answer: sukan permotoran
