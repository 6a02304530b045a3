"""What every reply is made of."""

from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    """Every key is always present, so the schema says that each is required."""

    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


class Problem(Shape):
    """Why a call failed. `field` names the argument or header at fault, if one is."""

    message: str
    field: str
