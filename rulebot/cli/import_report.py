"""What an import did, as a player reads it at a terminal."""

from collections import Counter
from typing import TYPE_CHECKING

from rulebot.cli.screen import line
from rulebot.cli.speaking import said, spoken
from rulebot.facade import Rulebot, source_rows
from rulebot.types import KEPT_DAYS

if TYPE_CHECKING:
    from rulebot.importing import ImportReport, SourceReport


def show_report(bot: Rulebot, report: "ImportReport", relabelled: bool) -> None:
    """`relabelled`: a role or a title was given, which takes effect even where the game had the file."""
    outcomes = {source.outcome for source in report.sources}
    idle = outcomes == {"unchanged"} and not (relabelled or report.house_rules or report.lessons)
    names = Counter(row["name"].casefold() for row in source_rows(bot, report.game, spoken()))
    found = bot.game(report.game, lang=spoken())
    title = found.title if found.bundled else report.title
    line(said("import_new_game" if report.created else "import_game", title=title, game=report.game), bold=True)
    for source in report.sources:
        name = f"{source.name} ({source.key})" if names[source.name.casefold()] > 1 else source.name
        line(said("import_nothing_changed") if idle else _outcome(source), 2, f"{name}: ")
    if report.house_rules or report.lessons:
        line(said("import_extras", house_rules=report.house_rules, lessons=report.lessons), 2)
    for warning in report.warnings:
        line(warning, 2, f"{said('warning')}: ", fg="yellow")
    if "replaced" in outcomes:
        line(said("import_restorable", days=KEPT_DAYS), dim=True)
    if not idle:
        line(said("import_role_hint"), dim=True)
        line(said("import_folder", folder=bot.home / "games" / report.game), dim=True)
    line(said("import_try", game=report.game), dim=True)


def _outcome(source: "SourceReport") -> str:
    return said(f"import_{source.outcome}", role=said(f"role_{source.role}"), findings=_findings(source))


def _findings(source: "SourceReport") -> str:
    counts = {
        "passages": source.passages,
        "pages": source.pages,
        "ocr_pages": len(source.ocr_pages),
        "setup_steps": source.setup_steps,
        "faq_pairs": source.faq_pairs,
        "changes": source.changes,
        "doubtful": source.doubtful,
        "kept_ids": source.kept_ids if source.outcome == "replaced" else 0,
        "victory": source.victory,
        "game_end": source.game_end,
    }
    return "; ".join(said(f"found_{name}", count=count) for name, count in counts.items() if count)
