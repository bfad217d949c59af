"""A cost as a result stores it."""

from induce.models.mdl import Cost
from induce.result import schema
from induce.result.plain import number


def cost(found: Cost) -> schema.Cost:
    model_bits, data_bits = round(found.model_bits, 1), number(found.data_bits, 1)
    return {
        "parameters": found.parameters,
        "model_bits": model_bits,
        "data_bits": data_bits,
        "total_bits": None if data_bits is None else number(model_bits + data_bits, 1),
    }
