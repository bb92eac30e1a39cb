/** /<game>/learn/. The query says what it shows: a lesson, practice, a replay, or the list of them. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { type Ask, granted } from "../engine/protocol";
import type { Contents, Summarised, Titled } from "../engine/types/calls";
import { pageUrl } from "../ui/links";
import { describeRules, type RulesDescription } from "../ui/rules-form";
import { problem } from "../ui/verdict";
import { Widget } from "../ui/widget";
import type { Course } from "./course";
import { Lesson } from "./lesson";
import { Practice } from "./practice";
import { type Progress, readProgress } from "./progress";
import { Replay } from "./replay";
import { learnUrl, type Screen } from "./stage";

interface Props extends Contents {
  description: RulesDescription;
}

const OWN_LINKS = ".kz-tabs [aria-current], .md-nav--primary a.md-nav__link--active";

export abstract class LearnPage<G extends GameName> extends Widget<Props> {
  protected abstract readonly course: Course<G>;
  private screen?: Screen;
  private trouble?: string;
  private staged = false;
  private hadFocus = false;

  override async bake(ask: Ask): Promise<Props> {
    const { game } = this.course;
    const { lessons, kinds } = granted(await ask({ op: "learn.contents", game }));
    return { lessons, kinds, description: await describeRules(ask, game) };
  }

  protected override wake(): void {
    const { course, props } = this;
    const query = new URLSearchParams(location.search);
    const index = props.lessons.findIndex(({ id }) => id === query.get("lesson"));
    const [lesson, following] = [props.lessons[index], props.lessons[index + 1]];
    if (query.has("replay")) this.screen = new Replay(this, course, query);
    else if (lesson) this.screen = new Lesson(this, course, lesson, following);
    else if (query.has("practice") || query.has("exercise"))
      this.screen = new Practice(
        this,
        course,
        props.kinds,
        props.description,
        query.get("practice") ?? "",
      );
    else if (query.has("lesson")) this.trouble = "没有这一课，请从下面选。";
    const heading = query.has("replay") ? "复盘" : lesson?.title;
    if (heading) this.closest("#kz-page")?.querySelector("h1")?.firstChild?.after(` · ${heading}`);
    // The site takes a link to the page on screen as "scroll to the top"; here it means the list.
    const links = this.screen ? document.querySelectorAll<HTMLAnchorElement>(OWN_LINKS) : [];
    for (const link of links) link.search = "list";
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.screen?.stop?.();
  }

  protected override willUpdate(): void {
    const focused = document.activeElement;
    if (focused !== document.body) this.hadFocus = Boolean(focused?.closest(".kz-stage"));
  }

  /** A stage fills the screen, and keeps the keyboard when the button that had it goes away. */
  protected override updated(): void {
    const stage = this.querySelector(".kz-stage");
    if (stage && !this.staged) {
      stage.scrollIntoView();
      // Where not all of it fits, the hand matters more than the top of the felt.
      stage.querySelector(".kz-stage-board")?.scrollIntoView({ block: "nearest" });
    }
    this.staged = Boolean(stage);
    if (this.hadFocus && document.activeElement === document.body)
      this.querySelector<HTMLElement>(".kz-coach")?.focus({ preventScroll: true });
  }

  private lessonCard(
    { id, title, summary }: Summarised,
    index: number,
    progress: Progress,
  ): unknown {
    const { finished, moves } = progress;
    const due = this.props.lessons.find((each) => !finished.includes(each.id))?.id === id;
    const verb = moves[id]?.length ? "接着学" : finished.includes(id) ? "再学一遍" : "开始";
    return html`<li><a class="kz-felt kz-lesson" data-game=${this.course.game} href=${learnUrl(this.course, `lesson=${id}`)}>
      <span><small>第 ${index + 1} 课${finished.includes(id) ? " · 已学完" : ""}</small><b>${title}</b>${summary}</span>
      <span class="kz-button${due ? " kz-primary" : ""}">${verb}</span>
    </a></li>`;
  }

  private kindRow({ id, title }: Titled, { kinds }: Progress): unknown {
    const tally = kinds[id];
    const words = tally
      ? `${tally.asked} 题对 ${tally.right} 题${tally.owed ? "，要多练" : ""}`
      : "还没练过";
    return html`<li><a class="kz-button" href=${learnUrl(this.course, `practice=${id}`)}><b>${title}</b><small>${words}</small></a></li>`;
  }

  override render(): unknown {
    if (this.screen) return this.screen.render();
    const { course, props, trouble } = this;
    const progress = readProgress(course.game);
    return html`<div class="kz-form kz-contents">
      ${trouble ? problem(trouble) : nothing}
      <p>不用先读规则，边打边讲。</p>
      <ol class="kz-lessons">${props.lessons.map((each, index) => this.lessonCard(each, index, progress))}</ol>
      <h2>练习</h2>
      <p class="kz-note">题目现出，做不完。每题都有讲解，答错的那一类会多出几道。</p>
      <ul class="kz-kinds">${props.kinds.map((each) => this.kindRow(each, progress))}</ul>
      <a class="kz-button kz-primary" href=${learnUrl(course, "practice=all")}>混着练</a>
      <h2>复盘</h2>
      <p class="kz-note">
        在<a href=${pageUrl(`${course.game}/play/`)}>牌桌</a>打完一局，点“复盘”：一步步回看，找出最亏的几步再试一次，也能从任何一步接着打。
      </p>
    </div>`;
  }
}
