order = json.loads(await get_order({"order_id": "NW-100042"}))

# en: The counter assumes that the model must read the
# en: order before it goes on, which takes two scripts.
# en: Turn that off under Assumptions, and code wins.
# ru: Счётчик полагает, что модели нужно сначала прочитать
# ru: заказ, а это два скрипта. Отключите это на вкладке
# ru: «Допущения», и код выиграет.
print(await get_customer({"customer_id": order["customer_id"]}))
