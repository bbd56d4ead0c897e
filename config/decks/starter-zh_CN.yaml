# The questions are model-written.
format: 1
title: 百科知识大闯关
description: 地理、历史、科学、文学、美食和体育，全家一起来答题。
language: zh-CN
categories:
  - name: 地理
    colour: red
    cards:
      - question: 故宫和天坛在哪座城市？
        answer: 北京
      - question: 中国最长的河流是哪一条？
        answer: 长江
      - question: 世界上海拔最高的山峰是哪一座？
        answer: [珠穆朗玛峰, 珠峰]
      - question: 西湖十景中的“断桥残雪”在哪座城市？
        answer: 杭州
      - question: 东方明珠塔在哪座城市？
        answer: 上海
      - question: 世界上面积最大的海洋是哪一个？
        answer: 太平洋
      - question: 吉萨金字塔在哪个国家？
        answer: 埃及
      - question: 鱼尾狮是哪个国家的标志？
        answer: 新加坡
      - question: 五岳中的“东岳”是哪座山？
        choices: [华山, 泰山, 衡山, 嵩山]
        answer: 泰山
      - question: 哪座城市被称为“春城”？
        choices: [重庆, 南京, 昆明, 武汉]
        answer: 昆明
      - question: 马来西亚的首都是哪里？
        choices: [吉隆坡, 槟城, 马六甲, 新山]
        answer: 吉隆坡
      - question: 莫高窟在哪里？
        choices: [洛阳, 大同, 成都, 敦煌]
        answer: 敦煌
      - question: 中国第二长的河流是哪一条？
        answer: 黄河
      - question: 布达拉宫在哪座城市？
        answer: 拉萨
      - question: 法国的首都是哪里？
        answer: 巴黎
      - question: 哪座城市的山水被称为“甲天下”？
        answer: 桂林
      - question: 中国最大的咸水湖是哪一个？
        choices: [青海湖, 太湖, 洞庭湖, 鄱阳湖]
        answer: 青海湖
      - question: 撒哈拉沙漠在哪个大洲？
        choices: [非洲, 南美洲, 欧洲, 亚洲]
        answer: 非洲
  - name: 历史
    colour: orange
    cards:
      - question: 中国历史上第一位皇帝是谁？
        answer: [秦始皇, 嬴政]
      - question: 东汉时改进造纸术的人是谁？
        answer: 蔡伦
      - question: 《史记》的作者是谁？
        answer: 司马迁
      - question: 明朝七下西洋的航海家是谁？
        answer: 郑和
      - question: 商朝人刻在龟甲和兽骨上的文字叫什么？
        answer: 甲骨文
      - question: 《论语》主要记录了谁和他弟子的言行？
        answer: 孔子
      - question: 《本草纲目》的作者是谁？
        answer: 李时珍
      - question: 四大发明中，用来辨别方向的是什么？
        answer: 指南针
      - question: 活字印刷术是谁发明的？
        choices: [张衡, 毕昇, 鲁班, 华佗]
        answer: 毕昇
      - question: 唐朝的都城长安是今天的哪座城市？
        choices: [西安, 开封, 南京, 杭州]
        answer: 西安
      - question: 西汉时两次出使西域的人是谁？
        choices: [玄奘, 岳飞, 张骞, 鉴真]
        answer: 张骞
      - question: 主持修建都江堰的是谁？
        choices: [大禹, 沈括, 祖冲之, 李冰]
        answer: 李冰
      - question: 传说中治水时“三过家门而不入”的是谁？
        answer: [大禹, 禹]
      - question: 中国历史上唯一的女皇帝是谁？
        answer: 武则天
      - question: 唐朝时西行天竺取经的高僧是谁？
        answer: [玄奘, 唐僧]
      - question: 东汉时发明地动仪的是谁？
        answer: 张衡
      - question: 谁把圆周率算到了小数点后七位？
        choices: [沈括, 祖冲之, 蔡伦, 徐霞客]
        answer: 祖冲之
      - question: 被称为“书圣”的是谁？
        choices: [王羲之, 杜甫, 颜真卿, 苏轼]
        answer: 王羲之
  - name: 科学
    colour: yellow
    cards:
      - question: 大熊猫最主要的食物是什么？
        answer: 竹子
      - question: 太阳系中最大的行星是哪一颗？
        answer: 木星
      - question: 昆虫有几条腿？
        answer: 6条
      - question: 地球的天然卫星是什么？
        answer: [月球, 月亮]
      - question: 标准大气压下，水在多少摄氏度沸腾？
        answer: 100摄氏度
      - question: 蚕宝宝最爱吃什么叶子？
        answer: 桑叶
      - question: 植物利用阳光制造养分的过程叫什么？
        answer: 光合作用
      - question: 鱼在水里用什么器官呼吸？
        answer: 鳃
      - question: 下面哪种动物是哺乳动物？
        choices: [鲨鱼, 海豚, 企鹅, 海龟]
        answer: 海豚
      - question: 下面哪样东西能被磁铁吸住？
        choices: [玻璃球, 木筷, 铁钉, 橡皮]
        answer: 铁钉
      - question: 离太阳最近的行星是哪一颗？
        choices: [水星, 金星, 地球, 火星]
        answer: 水星
      - question: 空气中含量最多的气体是什么？
        choices: [氧气, 氢气, 二氧化碳, 氮气]
        answer: 氮气
      - question: 蜘蛛有几条腿？
        answer: "8条"
      - question: 被称为“红色星球”的是哪颗行星？
        answer: 火星
      - question: 蝌蚪长大后会变成什么？
        answer: [青蛙, 蟾蜍]
      - question: 把血液送到全身的器官是什么？
        answer: 心脏
      - question: 世界上最重的动物是什么？
        choices: [鲸鲨, 河马, 蓝鲸, 大象]
        answer: 蓝鲸
      - question: 昼夜交替是什么造成的？
        choices: [云层遮挡, 地球自转, 月球公转, 地球公转]
        answer: 地球自转
  - name: 文学与成语
    colour: green
    cards:
      - question: “床前明月光”出自哪位诗人的笔下？
        answer: 李白
      - question: 《西游记》中孙悟空的兵器叫什么？
        answer: [金箍棒, 如意金箍棒]
      - question: 《水浒传》中在景阳冈打虎的是谁？
        answer: 武松
      - question: 《三国演义》中“草船借箭”是谁的计策？
        answer: [诸葛亮, 孔明]
      - question: 补全成语：守株待___
        answer: 兔
      - question: 补全成语：画龙点___
        answer: 睛
      - question: 补全诗句：谁知盘中餐，粒粒皆___。
        answer: 辛苦
      - question: 神话中射下九个太阳的是谁？
        answer: [后羿, 羿]
      - question: “亡羊补牢”的“牢”指什么？
        choices: [监狱, 羊圈, 绳子, 草地]
        answer: 羊圈
      - question: 《红楼梦》的作者是谁？
        choices: [罗贯中, 吴承恩, 曹雪芹, 施耐庵]
        answer: 曹雪芹
      - question: 哪个成语比喻见识短浅？
        choices: [井底之蛙, 胸有成竹, 愚公移山, 闻鸡起舞]
        answer: 井底之蛙
      - question: 神话中炼五色石补天的是谁？
        choices: [嫦娥, 精卫, 织女, 女娲]
        answer: 女娲
      - question: 补全成语：对牛弹___
        answer: 琴
      - question: 补全成语：狐假___威
        answer: 虎
      - question: 补全诗句：春眠不觉晓，处处闻啼___。
        answer: 鸟
      - question: 传说中替父从军的女英雄是谁？
        answer: [花木兰, 木兰]
      - question: 被称为“诗圣”的是谁？
        choices: [王维, 杜甫, 白居易, 李白]
        answer: 杜甫
      - question: 哪个成语比喻多此一举？
        choices: [雪中送炭, 画蛇添足, 一箭双雕, 锦上添花]
        answer: 画蛇添足
  - name: 美食与节日
    colour: blue
    cards:
      - question: 中秋节吃的圆形传统糕点叫什么？
        answer: 月饼
      - question: 端午节吃的、用叶子包糯米做成的食物叫什么？
        answer: 粽子
      - question: 正月十五赏花灯、猜灯谜，是什么节日？
        answer: [元宵节, 上元节]
      - question: 豆腐主要是用什么做的？
        answer: [黄豆, 大豆]
      - question: 十二生肖中排第一的是什么动物？
        answer: [鼠, 老鼠]
      - question: 端午节赛龙舟，相传是为了纪念哪位诗人？
        answer: 屈原
      - question: 农历一年的最后一个晚上叫什么？
        answer: [除夕, 大年夜, 年三十]
      - question: 一年有多少个节气？
        answer: 24个
      - question: 麻婆豆腐属于哪个菜系？
        choices: [粤菜, 川菜, 鲁菜, 苏菜]
        answer: 川菜
      - question: 农历九月初九是什么节日？
        choices: [清明节, 七夕节, 重阳节, 腊八节]
        answer: 重阳节
      - question: 西湖龙井属于哪类茶？
        choices: [绿茶, 红茶, 乌龙茶, 黑茶]
        answer: 绿茶
      - question: 传统的冰糖葫芦用的是哪种果子？
        choices: [荔枝, 龙眼, 枇杷, 山楂]
        answer: 山楂
      - question: 中秋节是农历几月几日？
        answer: 八月十五
      - question: 过年时长辈给孩子的钱叫什么？
        answer: 压岁钱
      - question: 哪个节气也是扫墓祭祖的节日？
        answer: [清明, 清明节]
      - question: 传说中七夕在鹊桥上和牛郎相会的是谁？
        answer: 织女
      - question: 汤圆的皮主要用什么做？
        choices: [荞麦面, 玉米面, 绿豆粉, 糯米粉]
        answer: 糯米粉
      - question: 过桥米线是哪个省的名吃？
        choices: [甘肃, 云南, 吉林, 山东]
        answer: 云南
  - name: 体育与游戏
    colour: purple
    cards:
      - question: 哪种球类运动被称为中国的“国球”？
        answer: 乒乓球
      - question: 2008年夏季奥运会在哪座城市举办？
        answer: 北京
      - question: 足球比赛中，每队上场几名球员？
        answer: 11名
      - question: 奥运会会旗上有几个环？
        answer: 5个
      - question: 姚明是哪个项目的运动员？
        answer: 篮球
      - question: 用黑白棋子围地盘的棋叫什么？
        answer: 围棋
      - question: 中国象棋棋盘中间写着“楚河”和什么？
        answer: 汉界
      - question: 七巧板一共有几块？
        answer: 7块
      - question: 中国象棋中，哪个棋子走“日”字？
        choices: [车, 马, 象, 炮]
        answer: 马
      - question: 汤姆斯杯是哪个项目的比赛？
        choices: [排球, 网球, 羽毛球, 游泳]
        answer: 羽毛球
      - question: 篮球比赛中，罚中一球得几分？
        choices: [1分, 2分, 3分]
        answer: 1分
      - question: 古代的“蹴鞠”最像今天的哪项运动？
        choices: [射箭, 摔跤, 赛马, 足球]
        answer: 足球
      - question: 郎平是哪个项目的运动员和教练？
        answer: 排球
      - question: 一副扑克牌连大小王一共有多少张？
        answer: "54张"
      - question: 足球比赛的半场是多少分钟？
        answer: "45分钟"
      - question: 玩“石头剪刀布”时，出什么能赢石头？
        answer: 布
      - question: 刘翔在哪个项目上夺得奥运金牌？
        choices: [跳高, "110米栏", 马拉松, 跳远]
        answer: "110米栏"
      - question: 柔道起源于哪个国家？
        choices: [泰国, 巴西, 日本, 印度]
        answer: 日本
