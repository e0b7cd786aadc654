"""Heads of Chinese phrases, from the model's words, tags and names.

A Chinese noun phrase ends in its head. So the rules find where its core ends: before
a closing particle, an apposition or a second conjunct. The model's parser reads such fragments as
sentences, and is not used. Tags are those of the Penn Chinese Treebank.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

import regex

from acegold.core.records import Head
from acegold.heads import pipeline
from acegold.heads.lexicon import parse_word_set
from acegold.heads.words import LETTER, mask_parentheticals

_PREPOSITIONS = parse_word_set(
    "在 于 於 从 從 向 往 对 對 被 把 将 將 由 给 給 为 為 以 用 到 自 至 跟 同"
)
# They follow the noun and are not its head: "房间内", inside the room.
_POSTPOSITIONS = parse_word_set(
    "上 下 中 内 內 外 里 裡 前 后 後 间 間 旁 时 時 来 起 半 左右 当中 "
    "以上 以下 以内 以外 以东 以南 以西 以北 以来 以前 以后 "
    "之上 之下 之中 之内 之外 之间 之前 之后 "
    "的 等 等等 们 們 这 那 本身 本人 自己 多 那样 这样 一样 来说 而言"
)
_COORDINATORS = parse_word_set("、 和 与 與 及 以及 或 或者 或是 还有 跟")
# What comes before one of these modifies what comes after it.
_LINKERS = parse_word_set("的 之")
# The words after one of these are in apposition: "牛等牲畜", cattle and such animals.
_APPOSITIVE_MARKER = regex.compile("等|[这這].?|那[个些]")
_CLASSIFIERS = parse_word_set("个 個 名 位 座 家 所 架 辆 艘 条 件 枚 处 人 匹 篇 种 间 门 栋 户")
# After these, "等" means "kind" or "class".
_RANK_PREFIXES = parse_word_set("此 该 这 那 一 二 三 头 上 中 下")
_BREAK_MARKS = parse_word_set("， , ： : ； ; — —— - --")
# Up to three in a row, since no space separates them.
FUNCTION_WORDS = regex.compile(r"\L<words>{1,3}", words=_PREPOSITIONS | _POSTPOSITIONS)

_NOUN_TAGS = parse_word_set("NN NR NT PN")
_NON_FINAL_TAGS = parse_word_set("P LC NT CC AD PU PN")
_CLAUSE_TAGS = parse_word_set("VV VC VE P BA LB SB")
# Words for an office, a rank, a trade or a relative, which a person's name often follows.
_TITLE_WORD = regex.compile(
    "总统|总理|首相|主席|书记|大使|议员|大臣|总督|总监|经理|总裁|主任|领袖|首领|[部省市县校院局会队军]长"
    "|顾问|特使|助理|秘书长?|候选人"
    "|皇帝|国王|女王|沙皇|[皇王太]后|贵妃|[公侯伯]爵|公主|教[皇宗]|主教|教士|牧师|法师"
    "|[丞宰]相|尚书|侍郎|[刺御]史|太守|巡抚|都督|知[府县]|节度使|太监"
    "|元帅|将军|将领|司令|[名大上中少部]将|[上中少][校尉]|部下"
    "|教授|博士|学者|记者|作者|诗人|导演|编剧|演员|艺人|歌手|[明影歌]星|主角|选手|球员|教练|冠军|前锋|门将"
    "|(?:发言|领导|负责|创[始办]|主持|制作)人|(?:建筑|设计|工程|摄影|律)师|(?:[学作画治曲术事业]|音乐)家"
    "|[儿妻侄孙公太王弟长次幼养]子|[长次养孙]女|女儿|[父母]亲|[祖叔伯岳养][父母]"
    "|夫人|哥哥|弟弟|姐姐|妹妹|叔叔|丈夫|[好男女朋]友"
)
# A word with one of these endings is most often a title too.
_TITLE = regex.compile(f"(?:{_TITLE_WORD.pattern}|[长長王帝师師官员員臣相妻弟兄父母]|其[子女])$")
# A common surname and a given name, a Japanese name, a name with a dot, a monarch's, or the
# characters that spell foreign names.
_PERSON_NAME = regex.compile(
    "(?:[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁"
    "沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛阎段雷侯陶贺顾毛郝龚邵钱戴萧傅孔岳庞裴]"
    r"|司马|欧阳|诸葛|\w[田藤崎泽井])\w{1,2}"
    r"|\w{1,8}(?:[·•‧]\w{1,8})+|\w{2,6}[一二三四五六七八九十]世"
    r"|\w{0,2}[阿埃奥巴贝布达德蒂恩尔菲弗夫格哈赫基杰卡凯科克库拉莱兰勒雷里利林鲁伦罗洛马曼梅蒙米姆莫纳娜尼诺"
    r"帕佩普奇乔萨塞森莎斯索塔泰坦特托瓦威维沃西希亚耶伊扎兹迪茨顿戈翰丽玛奈汤逊]{2,}\w?"
)
_LINKED_SUFFIX = regex.compile("[的和与及或].")
# Two things, which a count can follow: "南北两岸", the north and south banks.
_PAIRED_NOUN = regex.compile("[东南西北]{2}|左右|上下|前后|内外|父子|母女|兄弟|夫妻|夫妇")
# Words for a kind of thing, which the name of one often follows: "首都北京".
_CATEGORY_NOUNS = parse_word_set(
    "首都 首府 省会 城市 港口 国家 邻国 组织 企业 母公司 子公司 球队 球会 乐队 对手 成员 品牌 "
    "电影 电视剧 小说 作品 游戏 歌曲 单曲 专辑 节目"
)
_WORK_TITLE = regex.compile("《[^《》]+》?")
# Only this many final characters of a phrase are read, which bounds time and memory.
_MAX_CHARACTER_COUNT = 300


@dataclass(frozen=True, slots=True)
class _ChinesePhrase:
    words: Sequence[str]
    tags: Sequence[str]
    entities: Sequence[pipeline.NamedEntity]

    def is_word(self, index: int) -> bool:
        return LETTER.search(self.words[index]) is not None

    def is_latin_name(self, index: int) -> bool:
        word = self.words[index]
        return word.isascii() and word[0].isupper() and not word[1:].isupper()

    def is_person(self, index: int) -> bool:
        return any(e.start <= index < e.stop and e.label == "PERSON" for e in self.entities)

    def get_text(self, start: int, stop: int) -> str:
        return "".join(self.words[start:stop])


def find_chinese_heads(texts: Sequence[str], model: pipeline.TaggingPipeline) -> list[Head]:
    """The head of each phrase. Every phrase must have a letter or a digit."""
    texts = list(map(mask_parentheticals, texts))
    spans = [_find_word_spans(text, model) for text in texts]
    sentences = [
        pipeline.build_spaced_tokens(text, word_spans) if len(word_spans) > 1 else ()
        for text, word_spans in zip(texts, spans, strict=True)
    ]
    tags = pipeline.annotate_distinct(model.predict_tags, sentences)
    entities = pipeline.annotate_distinct(model.predict_entities, sentences)
    return list(map(_build_head, texts, spans, tags, entities, strict=True))


def _find_word_spans(text: str, model: pipeline.TaggingPipeline) -> pipeline.TokenOffsets:
    """The model's words from the first letter or digit to the last, without a name after a title.

    A work's title is one word.
    """
    end = max(letter.end() for letter in LETTER.finditer(text))
    start = max(end - _MAX_CHARACTER_COUNT, 0)
    end = _strip_name_after_title(text, start, end)
    spans = []
    for work in _WORK_TITLE.finditer(text, start, end):
        spans += [*pipeline.find_token_spans(model, text, start, work.start()), work.span()]
        start = work.end()
    spans += pipeline.find_token_spans(model, text, start, end)
    return list(dropwhile(lambda span: not LETTER.search(text, *span), spans))


def _strip_name_after_title(text: str, start: int, end: int) -> int:
    """The end of a title that only a name follows. The segmenter often misreads both."""
    title_end = max((title.end() for title in _TITLE_WORD.finditer(text, start, end)), default=end)
    name = text[title_end:end].removesuffix("的")
    return title_end if _PERSON_NAME.fullmatch(name) and not _LINKED_SUFFIX.search(name) else end


def _build_head(
    text: str,
    spans: pipeline.TokenOffsets,
    tags: Sequence[str],
    entities: Sequence[pipeline.NamedEntity],
) -> Head:
    first, stop, coordination = 0, 1, False
    if tags:
        phrase = _ChinesePhrase([text[start:end] for start, end in spans], tags, entities)
        first, stop, coordination = _find_head_range(phrase)
    letters = list(LETTER.finditer(text, spans[first][0], spans[stop - 1][1]))
    return Head(letters[0].start(), letters[-1].end(), coordination)


def _find_head_range(phrase: _ChinesePhrase) -> tuple[int, int, bool]:
    """The range of the head's words, and whether it is a conjunct."""
    words = phrase.words
    stop = _strip_particles(phrase, _find_first_break(phrase))
    start = max((i + 1 for i in range(stop - 1) if words[i] in _LINKERS), default=0)
    if words[stop - 1].startswith("之"):  # The segmenter joins it to a short noun: "之际".
        start = stop - 1
    marker_indices = (i for i in range(start + 1, stop) if _APPOSITIVE_MARKER.fullmatch(words[i]))
    stop = next((i for i in marker_indices if _can_precede_appositive(phrase, i)), stop)
    conjunct = _find_first_conjunct_end(phrase, start, stop)
    stop = _strip_particles(phrase, conjunct or stop)
    stop = _strip_particles(phrase, _strip_apposition(phrase, start, stop))
    return _find_name_start(phrase, start, stop), stop, conjunct is not None


def _find_first_break(phrase: _ChinesePhrase) -> int:
    """The index of the mark that ends the core. A comma may only separate two modifier clauses."""
    words, tags = phrase.words, phrase.tags
    for index in range(1, len(words) - 1):
        if words[index] not in _BREAK_MARKS:
            continue
        if words[index] in "：:":
            return index
        in_clause = not _CLAUSE_TAGS.isdisjoint(tags[:index]) and _LINKERS.isdisjoint(words[:index])
        in_word = words[index] == "-" and (words[index - 1].isascii() or tags[index - 1] == "NR")
        joined = words[index + 1] in _COORDINATORS or words[index - 1].isdigit()
        if tags[index - 1] in _NOUN_TAGS | {"M"} and not (in_clause or in_word or joined):
            return index
    return len(words)


def _strip_particles(phrase: _ChinesePhrase, stop: int) -> int:
    """Move `stop` back over trailing particles and marks."""
    word_indices = [index for index in range(stop) if phrase.is_word(index)]
    content = [index for index in word_indices if phrase.words[index] not in _POSTPOSITIONS]
    return (content or word_indices)[-1] + 1


def _can_precede_appositive(phrase: _ChinesePhrase, index: int) -> bool:
    """Whether a noun phrase can end before this word, which is one of `_APPOSITIVE_MARKER`."""
    before = phrase.words[index - 1]
    if phrase.words[index] == "等":
        return before not in _RANK_PREFIXES
    return before in "”」』" or phrase.tags[index - 1] not in _NON_FINAL_TAGS


def _find_first_conjunct_end(phrase: _ChinesePhrase, start: int, stop: int) -> int | None:
    words, tags = phrase.words, phrase.tags
    inner = range(start + 1, stop - 1)
    coordinator_indices = [i for i in inner if words[i] in _COORDINATORS or tags[i] == "CC"]
    if not coordinator_indices:
        return None
    first, last = coordinator_indices[0], coordinator_indices[-1]
    # Conjuncts can share the noun that follows the last: "艺术和科技领域", the fields of both.
    has_noun = stop - last > 2 and tags[stop - 1] in ("NN", "M")
    lacks_noun = first - start < stop - last - 1 or tags[first - 1] in ("NR", "VV", "CD", "OD")
    is_modifier = tags[last + 1] in ("JJ", "CD", "OD", "DT")
    is_parallel = tags[last + 1] == tags[first - 1] or not is_modifier
    is_shared = has_noun and lacks_noun and is_parallel and words[first - 1] != words[stop - 1]
    return None if is_shared else first


def _find_name_start(phrase: _ChinesePhrase, start: int, stop: int) -> int:
    """The start index of the name that ends at `stop`, or else the last word's index."""
    words, last = phrase.words, stop - 1
    first = max(pipeline.get_name_range(phrase.entities, last)[0], min(start, last))
    # The segmenter often splits a person's name before its last character.
    if first == last > start and len(words[last]) == 1 and phrase.tags[last - 1] == "NR":
        first -= bool(_PERSON_NAME.fullmatch(phrase.get_text(last - 1, stop)))
    while first > start and phrase.is_latin_name(first - 1) and phrase.is_latin_name(first):
        first -= 1
    return first


def _strip_apposition(phrase: _ChinesePhrase, start: int, stop: int) -> int:
    """Move `stop` back over a trailing name or count. UD heads "校长李明" by 校长."""
    words, tags = phrase.words, phrase.tags
    for index in range(start + 1, stop):
        if _is_apposition(phrase, index, stop):
            return index
    is_count = tags[start : stop - 1][-2:] == ["NN", "CD"] and words[stop - 1] in _CLASSIFIERS
    if is_count and words[stop - 3] != "其中":  # "工人五名", but "其中一名", one of them
        return stop - 2
    name = _find_name_start(phrase, start, stop)
    if name <= start or not phrase.is_word(name - 1):
        return stop
    if words[name].startswith("《"):
        return stop if tags[name - 1] in ("NR", "NT", "CD", "P") else name
    # The tagger also takes a part for a name: "校园北区", the north campus.
    is_proper = tags[stop - 1] == "NR" and words[name][0] not in "东南西北"
    is_person = phrase.is_person(name) and len(words[name - 1]) > 1
    is_name = is_proper or is_person or phrase.is_latin_name(name)
    is_era = words[name - 1].endswith(("代", "期", "纪"))  # "古代中国", ancient China
    return name if is_name and tags[name - 1] == "NN" and not is_era else stop


def _is_apposition(phrase: _ChinesePhrase, index: int, stop: int) -> bool:
    """Whether the words from `index` to `stop` name, quote or count the noun before them."""
    noun, word, tags = phrase.words[index - 1], phrase.words[index], phrase.tags
    if word in "“「":
        return tags[index - 1] == "NN" and all(map(phrase.is_word, range(index + 1, stop)))
    if _PAIRED_NOUN.fullmatch(noun):
        return word[0] in "两二双" and stop - index <= 2
    if noun in _CATEGORY_NOUNS and tags[index] == "NR":
        # At the very start, it is as often part of a longer name: "国家奥林匹克委员会".
        return index > 1 or tags[stop - 1] == "NR"
    return bool(_TITLE.search(noun)) and _is_person_name(phrase, index, stop)


def _is_person_name(phrase: _ChinesePhrase, start: int, stop: int) -> bool:
    """Whether these words look like a person's name, with or without a title after it."""
    last = stop - 1
    if last > start and _TITLE.search(phrase.words[last]):
        return bool(_PERSON_NAME.fullmatch(phrase.get_text(start, last)))
    text = phrase.get_text(start, stop)
    if _TITLE_WORD.fullmatch(text):  # "总统顾问", the president's adviser
        return False
    # The tagger takes many unknown names for verbs, but a verb here would have two characters.
    is_proper = phrase.tags[last] == "NR" or (phrase.tags[start] == "VV" and len(text) in (1, 3))
    return is_proper or phrase.is_person(last) or bool(_PERSON_NAME.fullmatch(text))
