# What release 0.1.0 offered, as its own code described it. Nothing may be taken out of this file.
names:
  refine_metric:Refine: [config_name=None, '**options']
  refine_metric:Refine.add: [self, '*', prediction=None, reference=None, '**plurals']
  refine_metric:Refine.add_batch: [self, '*', predictions=None, references=None]
  refine_metric:Refine.compute: [self, '*', predictions=None, references=None, explain=False, '**rest']
  refine_metric:RefineReward: [config=None, reference_column='reference', '**options']
  refine_metric:RefineReward.__call__: [self, completions, log_metric=None, '**columns']
  refine_metric:Result: [total, sub_scores, per_report, flags, signature, explanations=None, extras=...]
  refine_metric:Result.of_means: [per_report, flags, signature, explanations=None]
  refine_metric:Result.to_dict: [self]
  refine_metric:Result.from_dict: [content]
  refine_metric:Scorer: [config=None, '**options']
  refine_metric:Scorer.checkpoint: null
  refine_metric:Scorer.model: null
  refine_metric:Scorer.ran: null
  refine_metric:Scorer.sub_score_names: null
  refine_metric:Scorer.signature: null
  refine_metric:Scorer.score: [self, predictions, references, explain=False]
  refine_metric:Scorer.score_with_progress: [self, rows, explain=False]
  refine_metric:Scorer.score_rows: [self, rows, explain=False]
  refine_metric:Scorer.merge: [self, parts]
  refine_metric:load: [config=None, '**options']
  refine_metric:make_compute_metrics: [tokenizer, config=None, '**options']
  refine_metric.files:Columns: [prediction=None, reference=None, id=None]
  refine_metric.files:Columns.named: null
  refine_metric.files:Pair: [number, id, prediction, reference, extra, reference_number]
  refine_metric.files:Pair.references: null
  refine_metric.files:Pairs: [ids, predictions, references, extra]
  refine_metric.files:Pairs.of: [pairs]
  refine_metric.files:Reports: [ids, texts, records, table, id_column, text_columns]
  refine_metric.files:Table: [name, columns, lines, by_line=False, keyed=False]
  refine_metric.files:Table.get: [self, name]
  refine_metric.files:Table.find: [self, name]
  refine_metric.files:Table.values: [self, name]
  refine_metric.files:Table.numbers: [self, name]
  refine_metric.files:as_id: [value]
  refine_metric.files:atomic_path: [path]
  refine_metric.files:check_output: [path, inputs=()]
  refine_metric.files:check_rows_output: [path, inputs=()]
  refine_metric.files:match_rows: [left, right, id_column=None, '*', common_ids=False]
  refine_metric.files:open_pairs: [predictions, references=None, columns=..., '*', extra=(), common_ids=False]
  refine_metric.files:read_pairs: [predictions, references=None, columns=..., '*', extra=(), common_ids=False]
  refine_metric.files:read_reports: [path, column=None, id_column=None, '*', role=None, flag='--text-column',
    several=False]
  refine_metric.files:read_systems: [systems, references, columns=..., '*', extra=(), common_ids=False]
  refine_metric.files:read_table: [path, wanted=()]
  refine_metric.files:row_writer: [path, columns]
  refine_metric.files:write_rows: [path, rows, columns=None]
  refine_metric.files:write_text: [path, text]
  refine_metric.rubrics:BUILT_IN: null
  refine_metric.rubrics:ERROR_CRITERIA: null
  refine_metric.rubrics:MRSCORE_POINTS: null
  refine_metric.rubrics:Criterion: [name, description='', weight=1.0, points=0.0, sum_of=()]
  refine_metric.rubrics:Criterion.sources: null
  refine_metric.rubrics:Rubric: [name, criteria, scale='errors', tiers=()]
  refine_metric.rubrics:Rubric.names: null
  refine_metric.rubrics:Rubric.reweighted: [self, weights]
  refine_metric.rubrics:Rubric.to_dict: [self]
  refine_metric.rubrics:Rubric.from_dict: [content, name='rubric']
  refine_metric.rubrics:Tier: [name, low, high]
  refine_metric.rubrics:load_rubric: [source]
  refine_metric.files.highlighting:highlight: [text, explanations, side]
  refine_metric.synthetic.pair_dataset:Pair: [reference, accepted, rejected, accepted_scores, rejected_scores,
    provenance=...]
  refine_metric.synthetic.pair_dataset:Pair.margin: null
  refine_metric.synthetic.pair_dataset:PairDataset: [rubric, splits]
  refine_metric.synthetic.pair_dataset:read_pair_dataset: [source, rubric=None, '*', validation=0.1, seed=0]
  refine_metric.synthetic.pair_dataset:write_pair_dataset: [folder, dataset, card='', metadata=None]
  refine_metric.cli.main:app: null
  refine_metric.cli.main:main: []
  refine_metric.leaderboard.store:FolderStore: [root]
  refine_metric.leaderboard.store:FolderStore.entries: [self]
  refine_metric.leaderboard.store:FolderStore.add: [self, entry]
  refine_metric.leaderboard.store:HubStore: [repository]
  refine_metric.leaderboard.store:HubStore.entries: [self]
  refine_metric.leaderboard.store:HubStore.add: [self, entry]
  refine_metric.leaderboard.store:open_store: [location]
  refine_metric.leaderboard.entry:Entry: [name, signature, reference_set, total, sub_scores, flags, submitted=None]
  refine_metric.leaderboard.entry:Entry.key: null
  refine_metric.leaderboard.entry:Entry.to_json: [self]
  refine_metric.leaderboard.entry:Entry.from_json: [text]
  refine_metric.leaderboard.board:Board: [scorer, references, store, demo_systems=None, upload_limit=10485760]
  refine_metric.leaderboard.board:Board.submit: [self, typed_name, path]
  refine_metric.leaderboard.board:Board.standings: [self]
  refine_metric.leaderboard.demo:Demo: [references, systems]
  refine_metric.leaderboard.demo:Demo.load: []
  refine_metric.leaderboard.demo:Demo.sample_csv: [self]
  refine_metric.leaderboard.page:Site: [board, title='ReFINE', demo=None, temporary=False]
  refine_metric.leaderboard.server:serving: [site, host='127.0.0.1', port=None, secret=()]
  refine_metric.scorer:Scorer: null
  refine_metric.scorer:OutOfScopeWarning: null
  refine_metric.result:Result: null
  refine_metric.result:Explanation: null
  refine_metric.ran.scoring:UnreadableAnswerWarning: null
  refine_metric.metric:Refine: null
  refine_metric.metric:load: null
  refine_metric.integrations.trl:RefineReward: null
  refine_metric.integrations.trainer:make_compute_metrics: null
configs: [errors, clinical, mrscore, ran]
options: {model: null, model_revision: null, weights: null, rubric: null, device: null, precision: fp32,
  batch_size: null, progress: null, skip_empty_references: false, truncate: false, uncertain: null, zero_division: null,
  endpoint: null, llm: null, prompts: null, resume: null, concurrency: null, timeout: null}
commands:
  ? ''
  : arguments: []
    flags: {--version: false}
  score:
    arguments: [predictions, '[references]']
    flags: {--json: false, --output: null, -o: null, --text: true, --no-text: true, --explain: false,
      --html: null, --html-rows: 1000, --prediction-column: null, --reference-column: null, --id-column: null,
      --common-ids: false, --config: null, --model: null, --model-revision: null, --weight: null, --rubric: null,
      --skip-empty-references: false, --truncate: false, --device: null, --precision: null, --batch-size: null,
      --progress: null, --no-progress: null, --uncertain: null, --zero-division: null, --endpoint: null,
      --llm: null, --prompts: null, --resume: null, --concurrency: null, --timeout: null}
  compare:
    arguments: [systems]
    flags: {--references: required, -r: required, --cluster-column: null, --resamples: 10000, --confidence: 0.95,
      --seed: 0, --normal-report: null, --json: false, --markdown: false, --latex: false, --output: null,
      -o: null, --plot: null, --prediction-column: null, --reference-column: null, --id-column: null,
      --common-ids: false, --config: null, --model: null, --model-revision: null, --weight: null, --rubric: null,
      --skip-empty-references: false, --truncate: false, --device: null, --precision: null, --batch-size: null,
      --progress: null, --no-progress: null, --uncertain: null, --zero-division: null, --endpoint: null,
      --llm: null, --prompts: null, --resume: null, --concurrency: null, --timeout: null}
  agreement:
    arguments: [ratings]
    flags: {--rating-column: null, --errors-column: null, --criterion: null, --against: null, --against-lower: null,
      --cluster-column: null, --resamples: 2000, --confidence: 0.95, --seed: 0, --json: false, --markdown: false,
      --latex: false, --output: null, -o: null, --prediction-column: null, --reference-column: null, --id-column: null,
      --config: null, --model: null, --model-revision: null, --weight: null, --rubric: null, --skip-empty-references: false,
      --truncate: false, --device: null, --precision: null, --batch-size: null, --progress: null, --no-progress: null}
  labels:
    arguments: [reports]
    flags: {--output: null, -o: null, --sentences: false, --text-column: null, --id-column: null, --model: null,
      --model-revision: null, --device: null, --precision: null, --batch-size: null, --progress: null,
      --no-progress: null, --uncertain: null, --endpoint: null, --llm: null, --prompts: null, --resume: null,
      --concurrency: null, --timeout: null}
  tune-prompts:
    arguments: [reports, '[raters]']
    flags: {--output: required, -o: required, --label: null, --threshold: 0.9, --rounds: 5, --held-out: 0.3,
      --examples: 5, --unattended: false, --seed: 0, --json: false, --text-column: null, --id-column: null,
      --progress: null, --no-progress: null, --uncertain: null, --endpoint: null, --llm: null, --prompts: null,
      --resume: null, --concurrency: null, --timeout: null}
  dataset:
    arguments: []
    flags: {--output: required, -o: required, --pairs: null, --rubric: errors, --validation: 0.1, --test: 0.1,
      --seed: 0, --references: null, --endpoint: null, --llm: null, --reference-column: null, --id-column: null,
      --skip-empty-references: false, --concurrency: 8, --timeout: 120.0, --retries: 4, --attempts: 2,
      --max-tokens: 2048, --temperature: 0.8}
  train:
    arguments: [data]
    flags: {--output: required, -o: required, --recipe: null, --architecture: null, --rubric: null, --json: false,
      --backbone: null, --backbone-revision: null, --lora-rank: null, --max-length: null, --truncate: null,
      --no-truncate: null, --bf16: null, --no-bf16: null, --gradient-checkpointing: null, --no-gradient-checkpointing: null,
      --model: null, --model-revision: null, --rating-column: null, --errors-column: null, --criterion: null,
      --cluster-column: null, --skip-empty-references: false, --prediction-column: null, --reference-column: null,
      --id-column: null, --c: null, --lambda: null, --total-weight: null, --individual-weight: null, --regression-weight: null,
      --epochs: null, --max-steps: null, --batch-size: null, --gradient-accumulation: null, --learning-rate: null,
      --validation-share: null, --save-steps: null, --seed: null, --cpu: null, --no-cpu: null}
  publish:
    arguments: [source, repository]
    flags: {--public: false, --wheel: null, --card: null, --dry-run: false}
  register:
    arguments: []
    flags: {--remove: false}
  leaderboard:
    arguments: []
    flags: {--references: null, -r: null, --store: null, --title: ReFINE, --max-upload-mb: 10, --host: 127.0.0.1,
      --port: null, --reference-column: null, --id-column: null, --config: null, --model: null, --model-revision: null,
      --weight: null, --rubric: null, --skip-empty-references: false, --truncate: false, --device: null,
      --precision: null, --batch-size: null, --uncertain: null, --zero-division: null}
modules:
  refine_metric: [--version]
  refine_metric.training.bundled: [--output, --work, --epochs, --seed]
