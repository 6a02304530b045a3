import django.db.models.deletion
import django.utils.timezone
import sixthworld.campaigns.models.subject
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('roller_name', models.TextField()),
                ('audience', models.CharField(choices=[('table', 'The table'), ('me', 'Me and the GM'), ('gm', 'GM only')], default='table', max_length=8)),
                ('label', models.TextField()),
                ('notation', models.TextField()),
                ('result', models.JSONField()),
                ('by_hand', models.BooleanField(default=False)),
                ('words', models.TextField(default='')),
                ('sheet_id', models.CharField(default='', max_length=16)),
                ('memory', models.JSONField(default=dict)),
                ('card', models.JSONField(default=dict)),
                ('taps', models.PositiveIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('roller', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL)),
                ('sheet_owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'indexes': [models.Index(fields=['sheet_id', 'created_at'], name='dice_roll_sheet_i_244b4b_idx'), models.Index(fields=['roller', 'campaign', 'sheet_id', 'created_at'], name='dice_roll_roller__0b727a_idx')],
            },
        ),
    ]
