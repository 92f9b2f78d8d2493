from dataclasses import astuple, dataclass, fields, replace


@dataclass(order=True)
class Settings:
    gain_0: float = 0.5
    name_0: str = "n0"
    gain_1: float = 1.5
    name_1: str = "n1"
    gain_2: float = 2.5
    name_2: str = "n2"
    gain_3: float = 3.5
    name_3: str = "n3"
    gain_4: float = 4.5
    name_4: str = "n4"
    gain_5: float = 5.5
    name_5: str = "n5"
    gain_6: float = 6.5
    name_6: str = "n6"
    gain_7: float = 7.5
    name_7: str = "n7"
    gain_8: float = 8.5
    name_8: str = "n8"
    gain_9: float = 9.5
    name_9: str = "n9"
    gain_10: float = 10.5
    name_10: str = "n10"
    gain_11: float = 11.5
    name_11: str = "n11"
    gain_12: float = 12.5
    name_12: str = "n12"
    gain_13: float = 13.5
    name_13: str = "n13"
    gain_14: float = 14.5
    name_14: str = "n14"
    gain_15: float = 15.5
    name_15: str = "n15"
    gain_16: float = 16.5
    name_16: str = "n16"
    gain_17: float = 17.5
    name_17: str = "n17"
    gain_18: float = 18.5
    name_18: str = "n18"
    gain_19: float = 19.5
    name_19: str = "n19"


changed = replace(Settings(), gain_19=0.0)
print(changed, changed < Settings(), changed == Settings())
print(astuple(changed), [field.name for field in fields(Settings)][-2:])
