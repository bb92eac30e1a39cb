"""What one deploy keeps of the one before."""

from steps.carry import carry_over


def test_a_deploy_keeps_the_last_ones_scripts_and_no_older(tmp_path):
    for build in "abc":
        site = tmp_path / build
        for name in (f"runtime/{build}.xz", f"zh-hant/assets/app-{build}/main.js", f"{build}.html"):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(build)
        carry_over(site, tmp_path / "kept")
    assert {path.relative_to(site).as_posix() for path in site.rglob("*.*")} == {
        "c.html",
        *(f"runtime/{build}.xz" for build in "bc"),
        *(f"zh-hant/assets/app-{build}/main.js" for build in "bc"),
    }
