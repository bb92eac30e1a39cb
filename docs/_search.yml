# How people ask, in any game. Write Simplified only: queries and pages are folded to it.

# Each line's words mean its first.
same:
  - 几 多少 算几 算多少 有几 有多少 是几 是多少
  - 计分 算分 记分 得分 积分 比分
  - 大王 大鬼
  - 小王 小鬼
  - 黑桃 葵扇
  - 方块 方片 阶砖
  - 梅花 草花
  - 一样 相同 同样
  - 两 俩 二
  - 结束 完结 打完
  - 顺序 次序 先后
  - 技巧 窍门 诀窍 攻略 策略 心得
  - 出处 来源 由来 起源
  - 没有 冇
  - 谁 边个
  - 玩法 打法 怎么玩 如何玩 怎样玩 点玩 怎么打 如何打

# What makes a question of a query, and says nothing of its subject.
skipped:
  - 如何 怎么 怎样 怎么样 怎么办 咋 咋办 点样 点算 什么 啥 甚么 乜 咩 为什么 为何 是什么 什么是 什么叫
  - 什么意思 意思 请问 一下 的话 如果 要是 到底 究竟 应该 规则 规矩
  - 可以 可不可以 可否 能否 能不能 行不行 要不要 是不是 算不算 有没有 用不用 是否 允许 需要 哪些 哪个
  - 吗 嘛 呢 啊 呀 吧 啦 的 我 我们
