import datetime
import django.db.models.deletion
import django.utils.timezone
import sixthworld.campaigns.models.campaign
import sixthworld.campaigns.models.subject
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='GameSession',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('number', models.PositiveIntegerField()),
                ('first_sequence', models.BigIntegerField()),
                ('is_over', models.BooleanField(default=False)),
                ('name', models.TextField(default='')),
                ('shared_notes', models.TextField(default='')),
                ('draft', models.TextField(default='')),
                ('suggested', models.TextField(default='')),
                ('recap', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Map',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('shown', models.BooleanField(default=False)),
                ('style', models.CharField(max_length=20)),
                ('alert', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Node',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('shown', models.BooleanField(default=False)),
                ('category', models.CharField(default='', max_length=40)),
                ('description', models.TextField(default='')),
                ('cleared', models.BooleanField(default=False)),
                ('links', models.JSONField(default=list)),
                ('spot', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('map', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='nodes', to='sprawls.map')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Peril',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('reveal', models.PositiveSmallIntegerField(default=0)),
                ('influence', models.CharField(max_length=20)),
                ('category', models.CharField(default='', max_length=40)),
                ('impulse', models.TextField(default='')),
                ('people', models.TextField(default='')),
                ('crisis', models.CharField(default='', max_length=40)),
                ('outcome', models.TextField(default='')),
                ('retired', models.BooleanField(default=False)),
                ('marked', models.PositiveSmallIntegerField(default=1)),
                ('stalled', models.BooleanField(default=False)),
                ('in_crisis', models.BooleanField(default=False)),
                ('runs_left', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='District',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('reveal', models.PositiveSmallIntegerField(default=0)),
                ('description', models.TextField(default='')),
                ('tags', models.JSONField(default=list)),
                ('column', models.PositiveSmallIntegerField()),
                ('row', models.PositiveSmallIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('peril', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to='sprawls.peril')),
            ],
        ),
        migrations.CreateModel(
            name='Person',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('shown', models.BooleanField(default=False)),
                ('role', models.TextField(default='')),
                ('description', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('district', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='persons', to='sprawls.district')),
                ('peril', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='persons', to='sprawls.peril')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Run',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('shown', models.BooleanField(default=False)),
                ('employer', models.TextField(default='')),
                ('fee', models.BigIntegerField(default=0)),
                ('description', models.TextField(default='')),
                ('perils', models.JSONField(default=list)),
                ('stage', models.CharField(choices=[('planned', 'Planned'), ('under-way', 'Under way'), ('done', 'Done')], default='planned', max_length=12)),
                ('result', models.TextField(default='')),
                ('began_at', models.DateTimeField(null=True)),
                ('ended_at', models.DateTimeField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('district', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to='sprawls.district')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='map',
            name='run',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='maps', to='sprawls.run'),
        ),
        migrations.CreateModel(
            name='Sprawl',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('description', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('is_wild', models.BooleanField(default=False)),
                ('is_draft', models.BooleanField(default=True)),
                ('shown', models.BooleanField(default=False)),
                ('man', models.PositiveSmallIntegerField(default=0)),
                ('magic', models.PositiveSmallIntegerField(default=0)),
                ('machine', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
        ),
        migrations.AddField(
            model_name='peril',
            name='sprawl',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='sprawls.sprawl'),
        ),
        migrations.CreateModel(
            name='Headline',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('text', models.TextField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('sprawl', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='sprawls.sprawl')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='district',
            name='sprawl',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='sprawls.sprawl'),
        ),
        migrations.CreateModel(
            name='Television',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('token', models.CharField(default=sixthworld.campaigns.models.campaign.new_token, max_length=32, unique=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Threat',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('name', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('shown', models.BooleanField(default=False)),
                ('game', models.CharField(max_length=40)),
                ('sheet', models.JSONField()),
                ('face', models.JSONField()),
                ('in_scene', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('node', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='guards', to='sprawls.node')),
                ('run', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='prepared', to='sprawls.run')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddField(
            model_name='node',
            name='armor',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='sprawls.threat'),
        ),
        migrations.CreateModel(
            name='Calendar',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('today', models.DateField(default=datetime.date(2053, 3, 1))),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign',), name='one_calendar')],
            },
        ),
        migrations.AddConstraint(
            model_name='sprawl',
            constraint=models.CheckConstraint(condition=models.Q(('machine__lte', 5), ('magic__lte', 5), ('man__lte', 5)), name='sprawl_points'),
        ),
        migrations.AddConstraint(
            model_name='peril',
            constraint=models.CheckConstraint(condition=models.Q(('influence__in', ['man', 'magic', 'machine'])), name='peril_influence'),
        ),
        migrations.AddConstraint(
            model_name='peril',
            constraint=models.CheckConstraint(condition=models.Q(('reveal__lte', 3)), name='peril_reveal'),
        ),
        migrations.AddConstraint(
            model_name='peril',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('in_crisis', False), ('marked__range', (1, 5)), ('runs_left', 0)), models.Q(('in_crisis', True), ('marked', 5), ('runs_left', 0), ('stalled', False)), models.Q(('in_crisis', False), ('marked', 0), ('runs_left__lte', 2), ('stalled', False)), _connector='OR'), name='peril_active_or_in_crisis_or_in_remission'),
        ),
        migrations.AddConstraint(
            model_name='district',
            constraint=models.CheckConstraint(condition=models.Q(('reveal__lte', 1)), name='district_reveal'),
        ),
        migrations.AddConstraint(
            model_name='district',
            constraint=models.CheckConstraint(condition=models.Q(('column__lt', 10), ('row__lt', 10)), name='district_on_the_map'),
        ),
        migrations.AddConstraint(
            model_name='district',
            constraint=models.UniqueConstraint(condition=models.Q(('binned_at', None)), fields=('sprawl', 'column', 'row'), name='one_district_a_hex'),
        ),
    ]
