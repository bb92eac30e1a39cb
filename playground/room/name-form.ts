import { html } from "lit";

const MAX_NAME = 20;

/** The field keeps what is typed by itself, so a frame that arrives meanwhile changes nothing. */
export function nameForm(
  name: string,
  label: unknown,
  done: (name: string) => unknown,
  whose = "你的名字",
): unknown {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    done(String(new FormData(event.target as HTMLFormElement).get("nickname")).trim());
  };
  return html`<form class="kz-row" @submit=${submit}>
    <input class="kz-input" name="nickname" aria-label=${whose} placeholder=${whose} autocomplete="nickname"
      enterkeyhint="go" maxlength=${MAX_NAME} value=${name} />
    <button class="kz-button kz-primary">${label}</button>
  </form>`;
}
