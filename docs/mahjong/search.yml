names: 象棋麻雀 麻将
same:
  - 放枪 放炮 点炮 放铳 出铳 出冲 放冲 点和
  - 胡 和 糊 食糊 食胡
  - 台 番
  - 眼睛 将牌 雀头 对眼
  - 听牌 叫糊 叫胡 下叫
  - 流局 荒庄 黄庄 臭庄 荒牌 和局
  - 碰碰胡 对对胡 对对和 对对糊 碰碰和
  - 付 付钱 给钱 赔 给 出钱
  - 棋子 象棋子
  - 张 颗 支 只
  - 骰子 色子
  - 优先 先于
  - 满台 封顶 上限 满贯
  - 杠上开花 杠开 杠上花
rules:
  summary: 玩法 简介 入门 新手 几个人
  tiles: 几张牌 一共几张 几副象棋 棋子 56 32 俥 傌
  deal: 发牌 起手几张 每人几张 开始拿几张 骰子 开门 砌牌 洗牌
  dealer: 连庄 下庄 换庄 轮庄 谁做庄 谁坐庄 流局连庄 流局下庄
  match: 一圈 几圈 打多久 什么时候结束
  sets: 顺子 刻子 兵卒顺子 红黑混 颜色 将士象 车马炮 对子
  winning-hand: 胡牌 胡 算胡 才能胡 胡牌条件 几张胡 赢
  four-pairs: 四张一样两对 七对 对子胡
  waits: 听什么 听牌喊 第五张 报听
  turn: 出牌顺序 谁先打 方向 摸牌
  chow: 吃牌 吃下家 吃对家 吃上家
  pung: 碰牌
  kong: 杠 杠牌 开杠
  concealed-kong: 暗杠给别人看 暗杠亮
  replacement: 杠完摸牌 补牌 岭上
  added-kong: 碰了以后杠 补杠 碰后杠 抢杠
  win: 自摸 放枪
  priority: 一炮多响 一炮双响 截胡 拦胡 同时胡 碰吃优先 优先 抢牌
  last-discard: 最后一张碰 最后一张吃 海底牌
  exhausted: 牌摸完 没人胡 没牌了
  bans: 过水 振听
  ban-swap: 吃了打 吃什么打什么 食替
  ban-chow: 吃回 吃自己打过的
  ban-win: 漏胡 过胡 没胡 放过胡 忘了胡
  ban-pung: 漏碰 过碰 没碰 忘了碰
  tai-table: 算台 台数 牌型 计分
  tai-self-draw: 自摸几台
  tai-concealed: 门前清 暗杠门清
  tai-concealed-self-draw: 不求人 门清一摸三
  tai-all-claimed: 全求人
  tai-no-ends: 断幺
  tai-one-colour: 全红 全黑 同色
  own-patterns: 五兵 五卒 加牌型
  adding-up: 没有台胡 没台 屁胡 鸡胡 平胡 起胡 叠加 重复算
  cap: 最多几台 最高几台
  payment: 放枪谁付 自摸谁付 三家付 底和台 点数 输赢 结算
  dealer-tai: 连庄几台 庄家几台 拉庄 庄家多付
  leaving: 走人 一半走 退出 断线 逃跑 罚点
  minimum: 点数不够 输光 破产
  tips: 技巧 打哪张 防守 容易赢
  sample: 例子 举例 实战 演示
