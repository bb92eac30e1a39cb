from steps.theme_styles import trim_stylesheet


def test_only_what_no_page_can_use_is_cut_from_the_themes_stylesheet(tmp_path):
    icon = "url('data:image/svg+xml,<svg></svg>')"
    kept = ".md-nav{mask:var(--md-a)}.md-nav,.md-tabs{top:0}.md-nav:not(.md-tabs){left:0}"
    path = tmp_path / "main.css"
    path.write_text(
        f":root{{--md-a:{icon};--md-b:{icon}}}{kept}@media print{{.md-tabs{{mask:var(--md-b)}}}}"
    )
    trim_stylesheet(path)
    assert path.read_text() == f":root{{--md-a:{icon};}}{kept}@media print{{}}"
