from dbpflow.workflow.job import logged
from dbpflow.models.prediction import write_predictions
from dbpflow.models.predictor import Predictor
from dbpflow.workflow.chunks import dealt

with logged(snakemake):
    settings = snakemake.params.settings
    predictor = Predictor(
        snakemake.input.model,
        threads=snakemake.threads,
        esm_folder=settings["esm_folder"],
        pssm=settings["pssm"]["store"] if settings["pssm"]["database"] else None,
        database=settings["pssm"]["database"],
        search_options={
            key: settings["pssm"][key] for key in ("engine", "iterations", "inclusion")
        },
    )
    print(predictor.warning)
    write_predictions(predictor(dealt(snakemake.input.proteins)), snakemake.output[0])
