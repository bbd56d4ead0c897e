from game.scenes.classes.names_sheet import NamesSheet
from tests.screens.touring import tour
from tests.screens.tours.classes import PUPILS


@tour(NamesSheet, data=("A:", "B:", "csv"))
def dropping(driver):
    path = driver.context.folder.classes.with_name("6А.csv")
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = [f"{name.replace(' ', ';')};{number}" for number, name in enumerate(PUPILS)]
    path.write_text("\n".join(["Имя;Фамилия;№", "Школа", *rows]), "cp1251")
    driver.drop(path)
    yield "offer"
    driver.click("option:1")
    yield "columns"
    driver.click("last")
    yield "other-columns"
